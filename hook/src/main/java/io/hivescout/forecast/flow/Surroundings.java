package io.hivescout.forecast.flow;

import io.hivescout.plan.ColumnStatistics;
import io.hivescout.plan.Place;
import io.hivescout.plan.Scan;
import java.util.Map;
import java.util.OptionalDouble;

/** What the flow of rows depends on besides the operators. */
public interface Surroundings {
  /** The tasks that run at a place; 1 where that is not known. */
  double tasks(Place place, Lean lean);

  /** The bytes that a scan of existing files reads, if known. */
  OptionalDouble bytes(Scan scan);

  /** Whether most of those bytes are in files with a codec's extension. */
  boolean isCompressed(Scan scan);

  Map<String, ColumnStatistics> statistics(Scan scan);

  /** Whether the stage at a place runs. */
  boolean runs(Place place, Lean lean);
}
