package io.hivescout.plan;

import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayDeque;
import java.util.Collection;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Whether a statement's rows stay the same when its work is divided otherwise. Another division
 * changes which task sees a row, and the order in which rows reach everything downstream.
 *
 * <p>The last digits of a floating-point sum do not count: they differ between two runs as it is.
 */
public final class SplitSafety {
  /** Any other aggregate, such as collect_list or a user's own, may depend on the rows' order. */
  private static final Pattern ORDER_BLIND_AGGREGATE =
      Pattern.compile(
          "count|\\$?sum0?|min|max|avg|std(dev.*)?|var(iance|_pop|_samp)|covar_(pop|samp)|corr"
              + "|regr_.*|percentile(_cont|_disc)?|bloom_filter|compute_stats"
              + "|(ndv_)?compute_bit_vector.*");

  private SplitSafety() {}

  /** Whether the vertex's input may be cut into other splits. */
  public static boolean canResplit(Plan plan, MapVertex vertex) {
    return vertex.bucketRouting() == MapVertex.BucketRouting.NONE
        && vertex.canSpanDirectories()
        && vertex.settings().values().stream().noneMatch(SplitSafety::keepsBucketsWhole)
        && vertex.ops(Aggregate.class).allMatch(Aggregate::partial)
        && vertex.ops(Sink.class).noneMatch(sink -> sink.buckets() > 0)
        && !reachesSensitiveOp(plan, vertex.place());
  }

  /** Whether the vertex may run another number of tasks. */
  public static boolean canResize(Plan plan, ReduceVertex vertex) {
    return vertex.sizing() == ReduceVertex.Sizing.FREE
        && !vertex.infersBuckets()
        && !vertex.hasCustomEdges()
        && vertex.shuffles().stream().allMatch(SplitSafety::routesByValue)
        && vertex.ops(Sink.class).noneMatch(sink -> sink.buckets() > 0)
        && !reachesSensitiveOp(plan, vertex.place());
  }

  /** Whether the sink's rows may be regrouped into other files. */
  public static boolean canMerge(Sink sink) {
    return sink.buckets() == 0
        && !sink.sorted()
        && !sink.transactional()
        && !sink.hasHeaderOrFooter()
        && sink.readsBackAsWritten()
        && !sortBefore(sink).isPresent();
  }

  /** Whether the plan may be compiled otherwise, as with another join algorithm. */
  public static boolean canReplan(Plan plan) {
    return !sensitiveOps(plan).findAny().isPresent();
  }

  private static boolean keepsBucketsWhole(String setting) {
    return setting.endsWith(".BucketizedHiveInputFormat");
  }

  private static boolean routesByValue(Shuffle shuffle) {
    return !shuffle.partitionKeys().isEmpty()
        && shuffle.partitionKeys().stream().allMatch(Expr::repeatable);
  }

  /** A stage is left alone as a whole if it holds such an operator or feeds one. */
  private static boolean reachesSensitiveOp(Plan plan, Place place) {
    Deque<Op> open = sensitiveOps(plan).collect(toCollection(ArrayDeque::new));
    Set<Op> seen = new HashSet<>(open);
    while (!open.isEmpty()) {
      Op op = open.remove();
      if (op.place().stage().equals(place.stage())) {
        return true;
      }
      op.inputs().stream().filter(seen::add).forEach(open::add);
    }
    return false;
  }

  private static Stream<Op> sensitiveOps(Plan plan) {
    return Stream.of(
            plan.ops(Op.class).filter(SplitSafety::isSensitive),
            plan.vertices()
                .flatMap(vertex -> vertex.ops().stream().filter(op -> keepsTaskOrder(vertex, op))),
            plan.vertices()
                .filter(vertex -> Hashes.areMixed(plan, vertex))
                .flatMap(vertex -> vertex.ops().stream()))
        .flatMap(ops -> ops);
  }

  /** SORT BY and CLUSTER BY order each task's rows, where ORDER BY sends them all to one. */
  private static boolean keepsTaskOrder(Vertex vertex, Op op) {
    return vertex instanceof ReduceVertex
        && ((ReduceVertex) vertex).sizing() == ReduceVertex.Sizing.FREE
        && (op instanceof Limit || (op instanceof Sink && ((Sink) op).buckets() == 0))
        && sortBefore(op).isPresent();
  }

  /** Whether an operator's result depends on which rows its task sees, or on their order. */
  private static boolean isSensitive(Op op) {
    if (!op.expressions().allMatch(Expr::repeatable)) {
      return true;
    }
    if (op instanceof Scan) {
      return ((Scan) op).sample().isPresent();
    }
    if (op instanceof Sink) {
      return ((Sink) op).hasHeaderOrFooter();
    }
    if (op instanceof Filter) {
      return ((Filter) op).samples();
    }
    if (op instanceof Join) {
      return ((Join) op).method() == Join.Method.BUCKET;
    }
    if (op instanceof Aggregate) {
      return !((Aggregate) op)
          .aggregates().values().stream()
              .allMatch(call -> ORDER_BLIND_AGGREGATE.matcher(call.name()).matches());
    }
    if (op instanceof Limit) {
      return !sortBefore(op).filter(SplitSafety::ordersTotally).isPresent();
    }
    // A window breaks ties, for row_number or lag, by the order of arrival.
    return is(op, Passage.Kind.SCRIPT) || is(op, Passage.Kind.WINDOW);
  }

  /** The ORDER BY, SORT BY or CLUSTER BY whose order the rows still have at an operator. */
  private static Optional<Shuffle> sortBefore(Op op) {
    for (Op at = op; at.inputs().size() == 1 && !(at instanceof Scan); ) {
      at = at.inputs().get(0);
      if (at instanceof Aggregate || at instanceof Join || is(at, Passage.Kind.WINDOW)) {
        break;
      }
      if (at instanceof Shuffle) {
        Shuffle shuffle = (Shuffle) at;
        return shuffle.keys().isEmpty() || sortsByPartition(shuffle, op)
            ? Optional.empty()
            : Optional.of(shuffle);
      }
    }
    return Optional.empty();
  }

  /** A sorted dynamic insert sorts by partition alone, which orders nothing within a file. */
  private static boolean sortsByPartition(Shuffle shuffle, Op op) {
    return op instanceof Sink
        && Lineage.dynamicColumnsBeforeShuffle((Sink) op).containsAll(shuffle.keys());
  }

  /** Whether rows that tie are equal, or cannot tie because the keys are those of a GROUP BY. */
  private static boolean ordersTotally(Shuffle shuffle) {
    Set<Expr> keys = new HashSet<>(shuffle.keys());
    return shuffle.partitionKeys().isEmpty()
        && (keys.containsAll(shuffle.outputs().values())
            || areUnique(shuffle.inputs().get(0), columnNames(keys)));
  }

  /** Whether no two rows that leave an operator agree in some columns. */
  private static boolean areUnique(Op op, Set<String> columns) {
    if (op instanceof Aggregate) {
      Aggregate aggregate = (Aggregate) op;
      return !aggregate.partial() && columns.containsAll(aggregate.keys().keySet());
    }
    if (op.inputs().size() != 1) {
      return false;
    }
    if (op instanceof Project) {
      Map<String, Expr> sources = new HashMap<>(((Project) op).outputs());
      sources.keySet().retainAll(columns);
      return areUnique(op.inputs().get(0), columnNames(sources.values()));
    }
    boolean handsOn =
        op instanceof Filter
            || op instanceof Sink
            || op instanceof Scan
            || is(op, Passage.Kind.FORWARD);
    return handsOn && areUnique(op.inputs().get(0), columns);
  }

  private static Set<String> columnNames(Collection<Expr> expressions) {
    return expressions.stream()
        .filter(expr -> expr.kind() == Expr.Kind.COLUMN)
        .map(Expr::name)
        .collect(toSet());
  }

  private static boolean is(Op op, Passage.Kind kind) {
    return op instanceof Passage && ((Passage) op).kind() == kind;
  }
}
