package io.hivescout.hive;

import io.hivescout.plan.Op;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.ql.plan.MapJoinDesc;

/** Where the rows come from that enter a vertex other than through its own operators. */
interface Feeds {
  /** The shuffles that the vertex's first operator reads, by tag. */
  Map<Integer, List<Op>> shuffles();

  /** What fills one position of a map or merge join; nothing if the operator's parent does. */
  List<Op> sideInput(MapJoinDesc join, int position);
}
