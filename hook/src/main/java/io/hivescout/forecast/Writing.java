package io.hivescout.forecast;

import static java.util.stream.Collectors.toList;

import io.hivescout.forecast.flow.Flow;
import io.hivescout.forecast.flow.Lean;
import io.hivescout.plan.Engine;
import io.hivescout.plan.Expr;
import io.hivescout.plan.Filter;
import io.hivescout.plan.Format;
import io.hivescout.plan.Lineage;
import io.hivescout.plan.MapVertex;
import io.hivescout.plan.ReduceVertex;
import io.hivescout.plan.Shuffle;
import io.hivescout.plan.Sink;
import io.hivescout.plan.Vertex;
import io.hivescout.settings.HiveKey;
import io.hivescout.text.Text;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** How many files and bytes the sinks of one target write, before any merge. */
final class Writing {
  private static final int TYPICAL_VALUES = 10;

  private final Forecast forecast;
  private final List<Sink> sinks;
  private final Sink target;
  private final Optional<Amount> measuredBytes;

  Writing(Forecast forecast, List<Sink> sinks) {
    this.forecast = forecast;
    this.sinks = sinks;
    this.target = running(Lean.LIKELY).get(0);
    this.measuredBytes = forecast.experience().bytesWritten(target, (double) writers().value());
  }

  Sink sink() {
    return target;
  }

  Basis basis() {
    return measuredBytes.isPresent() ? Basis.HISTORY : Basis.ESTIMATE;
  }

  Count writers() {
    List<Count> counts =
        Arrays.stream(Lean.values())
            .flatMap(lean -> running(lean).stream())
            .distinct()
            .map(this::tasks)
            .collect(toList());
    Basis basis = counts.stream().map(Count::basis).reduce(Basis.EXACT, Basis::and);
    Amount writers =
        Amount.of(
            lean ->
                running(lean).stream().mapToDouble(sink -> tasks(sink).amount().under(lean)).sum());
    return Count.of(
        writers,
        writers.low() < writers.high() && basis == Basis.EXACT ? Basis.ESTIMATE : basis,
        "");
  }

  Optional<Amount> partitions() {
    return Amount.ifKnown(this::partitions);
  }

  /** The directories that Hive weighs for merging, each on its own. */
  Optional<Amount> directories() {
    return Amount.ifKnown(
        lean -> partitions(lean).map(partitions -> partitions * listBuckets(lean)));
  }

  Optional<Amount> bytes() {
    return measuredBytes.isPresent()
        ? measuredBytes
        : Amount.ifKnown(
            lean ->
                sum(
                    lean,
                    sink ->
                        files(sink, lean).flatMap(files -> flow(lean).bytesWritten(sink, files))));
  }

  Count files() {
    Count writers = writers();
    Optional<Amount> files = Amount.ifKnown(lean -> sum(lean, sink -> files(sink, lean)));
    if (!writers.isKnown() || !files.isPresent()) {
      return Count.unknown("the writers or their rows are not known");
    }
    boolean certain = writers.basis() == Basis.EXACT && everyTaskWrites(target);
    String why =
        isStatic(target)
            ? target.buckets() > 0 ? "one for each bucket" : "one for each writer"
            : Lineage.gathersPartitions(target)
                ? "each partition has its own writer"
                : writers.describe("writer")
                    + " x about "
                    + Text.count(
                        Math.round(directories().map(Amount::value).orElse(1.0)), "partition")
                    + ", at most";
    return Count.of(files.get(), certain ? Basis.EXACT : basis(), why);
  }

  /** Alternative stages write to the same directory, but only one of them runs. */
  private List<Sink> running(Lean lean) {
    List<Sink> running =
        sinks.stream()
            .filter(sink -> forecast.branches().runs(forecast.job(sink.place()), lean))
            .collect(toList());
    return running.isEmpty() ? sinks.subList(0, 1) : running;
  }

  private Optional<Double> sum(Lean lean, Function<Sink, Optional<Double>> measure) {
    return running(lean).stream()
        .map(measure)
        .reduce(Optional.of(0.0), (a, b) -> a.flatMap(x -> b.map(y -> x + y)));
  }

  private Optional<Double> partitions(Lean lean) {
    return target.dynamicColumns().isEmpty()
        ? Optional.of(1.0)
        : sum(lean, sink -> partitions(sink, lean))
            .map(total -> lean == Lean.HIGH ? total : total / running(lean).size())
            .map(Math::ceil);
  }

  /** Uncounted, a column that someone chose to partition by is taken to have few values. */
  private Optional<Double> partitions(Sink sink, Lean lean) {
    List<Expr> columns = Expr.references(sink.dynamicColumns());
    Optional<Amount> measured = forecast.experience().partitions(sink);
    if (measured.isPresent() && !flow(lean).isClustered(sink, columns)) {
      return Optional.of(
          Math.rint(measured.get().under(lean)) / (lean == Lean.HIGH ? running(lean).size() : 1));
    }
    double limit = (double) forecast.settings().number(HiveKey.MAX_PARTITIONS);
    double most =
        flow(lean).isCounted(sink, columns)
            ? Double.POSITIVE_INFINITY
            : lean.pick(1, Math.min(limit, TYPICAL_VALUES * columns.size()), limit);
    return flow(lean).distinct(sink, columns).map(distinct -> Math.min(most, distinct));
  }

  private double listBuckets(Lean lean) {
    return target.skewedDirectories() == 0
        ? 1
        : lean.pick(1, target.skewedDirectories(), target.skewedDirectories());
  }

  private static boolean isStatic(Sink sink) {
    return sink.dynamicColumns().isEmpty() && sink.skewedDirectories() == 0;
  }

  /** On MapReduce a task with no rows still writes its file. */
  private boolean everyTaskWrites(Sink sink) {
    return forecast.plan().engine() == Engine.MR
        && isStatic(sink)
        && !sink.transactional()
        && !sink.insertOnly()
        && sink.format() != Format.FOREIGN;
  }

  private Optional<Double> files(Sink sink, Lean lean) {
    double tasks = tasks(sink).amount().under(lean);
    if (everyTaskWrites(sink)) {
      return Optional.of(sink.buckets() > 0 ? sink.buckets() : tasks);
    }
    Optional<Double> rows = flow(lean).rows(sink);
    Optional<Double> partitions =
        sink.dynamicColumns().isEmpty() ? Optional.of(1.0) : partitions(sink, lean);
    Optional<Amount> scatter = forecast.experience().scatter(sink);
    if (scatter.isPresent() && partitions.isPresent() && !Lineage.gathersPartitions(sink)) {
      double fewest = Math.ceil(partitions.get());
      return Optional.of(
          Math.rint(fewest * Math.min(tasks, 1 + (tasks - 1) * scatter.get().under(lean))));
    }
    if (!rows.isPresent() || !partitions.isPresent()) {
      return isStatic(sink)
          ? Optional.of(lean == Lean.LOW ? Math.min(1, tasks) : tasks)
          : Optional.empty();
    }
    double directories = Math.ceil(partitions.get()) * listBuckets(lean);
    double writers = writersWithRows(sink, tasks, Math.ceil(rows.get()), lean);
    double files;
    if (sink.buckets() > 0) {
      files = lean == Lean.LOW ? directories : directories * sink.buckets();
    } else if (isStatic(sink)) {
      files = writers;
    } else if (Lineage.gathersPartitions(sink)) {
      files = directories;
    } else if (lean == Lean.LOW || (isClustered(sink, lean) && lean == Lean.LIKELY)) {
      files = Math.max(writers, directories);
    } else {
      double pairs =
          isClustered(sink, lean)
              ? Math.min(writers * directories, 2 * (writers + directories))
              : writers * directories;
      files =
          lean == Lean.HIGH
              ? Math.min(pairs, Math.ceil(rows.get()))
              : Flow.occupied(pairs, rows.get());
    }
    // An UPDATE writes each row twice: as a deletion and as an insert.
    double copies = sink.transactional() && lean == Lean.HIGH ? 2 : 1;
    return Optional.of(tasks == 0 ? 0 : Math.rint(files) * copies);
  }

  /** A filter may leave any split empty, and a shuffle reaches no more tasks than it has keys. */
  private double writersWithRows(Sink sink, double tasks, double rows, Lean lean) {
    Vertex vertex = forecast.vertex(sink.place()).orElseThrow(IllegalStateException::new);
    double balls = rows;
    if (vertex instanceof ReduceVertex) {
      for (Shuffle shuffle : ((ReduceVertex) vertex).shuffles()) {
        if (!shuffle.partitionKeys().isEmpty()) {
          balls =
              Math.min(
                  balls,
                  Math.ceil(
                      flow(lean)
                          .distinct(shuffle.inputs().get(0), shuffle.partitionKeys())
                          .orElse(balls)));
        }
      }
    } else if (lean == Lean.LOW && vertex.has(Filter.class)) {
      return 0;
    }
    return lean == Lean.HIGH
        ? Math.min(tasks, balls)
        : Math.floor(Flow.occupied(tasks, balls) * lean.pick(0.8, 1, 1) + 0.5);
  }

  private boolean isClustered(Sink sink, Lean lean) {
    return sink.skewedDirectories() == 0
        && forecast.vertex(sink.place()).filter(MapVertex.class::isInstance).isPresent()
        && flow(lean).isClustered(sink, Expr.references(sink.dynamicColumns()));
  }

  private Count tasks(Sink sink) {
    return forecast.tasks(forecast.vertex(sink.place()).orElseThrow(IllegalStateException::new));
  }

  private Flow flow(Lean lean) {
    return forecast.data().flow(lean);
  }
}
