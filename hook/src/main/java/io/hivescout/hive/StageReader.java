package io.hivescout.hive;

import static java.util.Collections.emptyList;
import static java.util.Collections.emptyMap;
import static java.util.Collections.singletonList;
import static java.util.Objects.requireNonNull;

import io.hivescout.plan.Aggregate;
import io.hivescout.plan.Engine;
import io.hivescout.plan.Join;
import io.hivescout.plan.Limit;
import io.hivescout.plan.MapVertex;
import io.hivescout.plan.Op;
import io.hivescout.plan.Place;
import io.hivescout.plan.ReduceVertex;
import io.hivescout.plan.Shuffle;
import io.hivescout.plan.Sink;
import io.hivescout.plan.Vertex;
import io.hivescout.settings.HiveKey;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import org.apache.hadoop.hive.ql.exec.Operator;
import org.apache.hadoop.hive.ql.plan.FileSinkDesc;
import org.apache.hadoop.hive.ql.plan.GroupByDesc;
import org.apache.hadoop.hive.ql.plan.HashTableSinkDesc;
import org.apache.hadoop.hive.ql.plan.MapJoinDesc;
import org.apache.hadoop.hive.ql.plan.MapWork;
import org.apache.hadoop.hive.ql.plan.MapredLocalWork;
import org.apache.hadoop.hive.ql.plan.MapredWork;
import org.apache.hadoop.hive.ql.plan.OperatorDesc;
import org.apache.hadoop.hive.ql.plan.ReduceSinkDesc;
import org.apache.hadoop.hive.ql.plan.ReduceWork;
import org.jspecify.annotations.Nullable;

/** Reads the vertices of one job. */
final class StageReader {
  private final String id;
  private final PlanContext context;
  private final List<Vertex> vertices = new ArrayList<>();
  private final List<Op> ops = new ArrayList<>();
  private final Map<Shuffle, ReduceSinkDesc> shuffles = new LinkedHashMap<>();
  private final Set<Operator<?>> reducers = Collections.newSetFromMap(new IdentityHashMap<>());

  StageReader(String id, PlanContext context) {
    this.id = id;
    this.context = context;
  }

  PlanContext context() {
    return context;
  }

  Place place(String name) {
    return Place.of(id, name);
  }

  List<Vertex> vertices() {
    return vertices;
  }

  List<Op> ops() {
    return ops;
  }

  /** The shuffles read so far. */
  Map<Shuffle, ReduceSinkDesc> shuffles() {
    return shuffles;
  }

  Shuffle add(Shuffle shuffle, ReduceSinkDesc desc) {
    shuffles.put(shuffle, desc);
    return shuffle;
  }

  boolean isReducer(Operator<?> operator) {
    return reducers.contains(operator);
  }

  Map<Integer, List<Op>> byTag(List<Shuffle> some) {
    Map<Integer, List<Op>> byTag = new TreeMap<>();
    some.forEach(
        shuffle ->
            byTag
                .computeIfAbsent(
                    requireNonNull(shuffles.get(shuffle)).getTag(), tag -> new ArrayList<>())
                .add(shuffle));
    return byTag;
  }

  void readMapReduce(MapredWork work) {
    MapWork map = work.getMapWork();
    MapReduceFeeds feeds = new MapReduceFeeds(map.getMapRedLocalWork());
    vertices.add(
        readMap(map, "map", Engine.MR, feeds).runsWithoutInput(runsWithoutInput(map)).build());
    ReduceWork reduce = work.getReduceWork();
    if (reduce != null) {
      List<Shuffle> feeding = new ArrayList<>(shuffles.keySet());
      List<Op> reducerOps = readReducer(reduce, "reduce", feeds);
      int tasks = reduce.getNumReduceTasks();
      ReduceVertex.Builder vertex =
          ReduceVertex.builder()
              .place(place("reduce"))
              .ops(reducerOps)
              .shuffles(feeding)
              .infersBuckets(work.isFinalMapRed() && !map.getBucketedColsByDirectory().isEmpty());
      if (tasks >= 0) {
        vertex.compiledTasks(tasks).sizing(fixedBy(feeding, reducerOps));
      } else {
        vertex.sizing(
            map.getSamplingType() > 0
                ? ReduceVertex.Sizing.SAMPLED_ORDER_BY
                : ReduceVertex.Sizing.FREE);
      }
      vertices.add(vertex.build());
    }
  }

  MapVertex.Builder readMap(MapWork work, String name, Engine engine, Feeds feeds) {
    Place place = place(name);
    context.add(place, work);
    ScanReader scans = new ScanReader(context, place);
    MapVertex.Builder vertex = scans.read(work, engine);
    MapredLocalWork local = work.getMapRedLocalWork();
    if (local != null) {
      localRoots(local).forEach((alias, root) -> scans.read(local, alias, root));
    }
    List<Op> mapperOps =
        new OperatorReader(this, place, scans.scans(), feeds).readFrom(roots(work));
    return vertex
        .ops(mapperOps)
        .settings(fixedSettings(work, engine))
        .canSpanDirectories(!work.isMapperCannotSpanPartns());
  }

  List<Op> readReducer(ReduceWork work, String name, Feeds feeds) {
    context.add(place(name), work);
    reducers.add(work.getReducer());
    return new OperatorReader(this, place(name), emptyMap(), feeds)
        .readFrom(singletonList(work.getReducer()));
  }

  static List<Operator<?>> roots(MapWork work) {
    return new ArrayList<>(Compat.<String, Operator<?>>map(work, "getAliasToWork").values());
  }

  private static Map<String, Operator<?>> localRoots(MapredLocalWork work) {
    Map<String, Operator<?>> roots =
        new LinkedHashMap<>(Compat.<String, Operator<?>>map(work, "getAliasToWork"));
    roots.values().removeIf(Objects::isNull);
    return roots;
  }

  /** Mirrors {@code ExecDriver} and {@code DagUtils.initializeVertexConf}. */
  private static Map<String, String> fixedSettings(MapWork work, Engine engine) {
    Map<String, String> settings = new HashMap<>();
    BiConsumer<HiveKey, @Nullable Object> fix =
        (key, value) -> {
          if (value != null) {
            settings.put(key.key(), value.toString());
          }
        };
    fix.accept(HiveKey.MAPS, work.getNumMapTasks());
    fix.accept(HiveKey.MAX_SPLIT, work.getMaxSplitSize());
    fix.accept(HiveKey.MIN_SPLIT, work.getMinSplitSize());
    fix.accept(HiveKey.MIN_SPLIT_PER_NODE, work.getMinSplitSizePerNode());
    fix.accept(HiveKey.MIN_SPLIT_PER_RACK, work.getMinSplitSizePerRack());
    fix.accept(
        engine == Engine.TEZ ? HiveKey.TEZ_INPUT_FORMAT : HiveKey.INPUT_FORMAT,
        engine == Engine.TEZ && work.getDummyTableScan()
            ? "org.apache.hadoop.hive.ql.io.CombineHiveInputFormat"
            : work.isUseBucketizedHiveInputFormat()
                ? "org.apache.hadoop.hive.ql.io.BucketizedHiveInputFormat"
                : work.getInputformat());
    return settings;
  }

  /** Whether an operator sets {@code ENSURE_OPERATORS_EXECUTED}: a grand total, or an overwrite. */
  static boolean runsWithoutInput(MapWork work) {
    for (Operator<?> operator : OperatorReader.below(roots(work))) {
      OperatorDesc desc = operator.getConf();
      if (desc instanceof FileSinkDesc
          && Compat.RELEASE.major() >= 4
          && Compat.flag(desc, "getInsertOverwrite")) {
        return true;
      }
      if (desc instanceof GroupByDesc && Compat.RELEASE.major() >= 3) {
        int position = ((GroupByDesc) desc).getGroupingSetPosition();
        if (position > 0
            && Compat.list(desc, "getListGroupingSets").contains((1L << position) - 1)) {
          return true;
        }
      }
    }
    return false;
  }

  /** Tells why the compiler fixed a count from the shape of the shuffle and of its reader. */
  static ReduceVertex.Sizing fixedBy(List<Shuffle> shuffles, List<Op> ops) {
    if (shuffles.isEmpty()) {
      return ReduceVertex.Sizing.PLAN;
    }
    Op first =
        ops.stream()
            .filter(op -> op instanceof Aggregate || op instanceof Join)
            .findFirst()
            .orElse(null);
    if (first instanceof Join
        && ((Join) first).isCartesian()
        && ((Join) first).method() == Join.Method.SHUFFLE) {
      return ReduceVertex.Sizing.CARTESIAN_PRODUCT;
    }
    if (first instanceof Aggregate
        && ((Aggregate) first).keys().isEmpty()
        && !((Aggregate) first).partial()) {
      return ReduceVertex.Sizing.GLOBAL_AGGREGATE;
    }
    Shuffle shuffle = shuffles.get(0);
    if (!shuffle.partitionKeys().isEmpty()
        && ops.stream().anyMatch(op -> op instanceof Sink && ((Sink) op).buckets() > 0)) {
      return ReduceVertex.Sizing.BUCKETS;
    }
    if (shuffle.partitionKeys().isEmpty() && !shuffle.keys().isEmpty()) {
      return ReduceVertex.Sizing.ORDER_BY;
    }
    return ops.stream().anyMatch(Limit.class::isInstance)
        ? ReduceVertex.Sizing.LIMIT
        : ReduceVertex.Sizing.PLAN;
  }

  /** On MapReduce, a local task dumps each small table to a file that the join knows by name. */
  private final class MapReduceFeeds implements Feeds {
    private final List<MapredLocalWork> localWorks = new ArrayList<>(context.stagedHashTables());

    MapReduceFeeds(@Nullable MapredLocalWork own) {
      if (own != null) {
        localWorks.add(own);
      }
      Collections.reverse(localWorks);
    }

    @Override
    public Map<Integer, List<Op>> shuffles() {
      return byTag(new ArrayList<>(shuffles.keySet()));
    }

    @Override
    public List<Op> sideInput(MapJoinDesc join, int position) {
      for (MapredLocalWork work :
          position == join.getPosBigTable()
              ? Collections.<MapredLocalWork>emptyList()
              : localWorks) {
        for (Operator<?> operator : OperatorReader.below(localRoots(work).values())) {
          if (operator.getConf() instanceof HashTableSinkDesc
              && Objects.equals(
                  ((HashTableSinkDesc) operator.getConf()).getDumpFilePrefix(),
                  join.getDumpFilePrefix())
              && position < operator.getParentOperators().size()
              && operator.getParentOperators().get(position) != null) {
            return singletonList(read(work, operator.getParentOperators().get(position)));
          }
        }
      }
      return emptyList();
    }

    private Op read(MapredLocalWork work, Operator<?> last) {
      Place place = place("local");
      ScanReader scans = new ScanReader(context, place);
      localRoots(work).forEach((alias, root) -> scans.read(work, alias, root));
      return new OperatorReader(StageReader.this, place, scans.scans(), this).op(last);
    }
  }
}
