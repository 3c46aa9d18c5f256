package io.hivescout.history;

import static java.util.Collections.emptyList;
import static java.util.Collections.singletonList;
import static java.util.Collections.unmodifiableList;
import static java.util.stream.Collectors.toList;

import io.hivescout.forecast.Output;
import io.hivescout.plan.Lineage;
import io.hivescout.plan.Place;
import io.hivescout.plan.Sink;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** A directory that a statement writes, as much as is needed to measure it afterwards. */
public final class Target {
  private static final int SIZE_SETS = 8;

  private final String location;
  private final String table;
  private final int partitionDepth;
  private final boolean plain;
  private final List<Place> writers;
  private final double expectedWriters;
  private final List<String> mergeStages;
  private final Optional<Point> point;

  Target(Output output, List<Place> writers, Optional<Point> point) {
    Sink sink = output.sink();
    this.location = sink.location();
    this.table = sink.isLasting() ? sink.target() : "";
    this.partitionDepth = sink.dynamicColumns().size();
    this.plain =
        sink.skewedDirectories() == 0
            && sink.buckets() == 0
            && !sink.transactional()
            && !Lineage.gathersPartitions(sink);
    this.writers = writers;
    this.expectedWriters = (double) output.writers().value();
    this.mergeStages = output.merge().stages();
    this.point = point;
  }

  /** Where the writers leave their files, which stay there unless they are moved on whole. */
  public String location() {
    return location;
  }

  /** The {@link Sink#target} in which they end up; empty for intermediate data. */
  public String table() {
    return table;
  }

  /** The levels of dynamic partitions below the location. */
  public int partitionDepth() {
    return partitionDepth;
  }

  /** Whether the location still holds all the files: they were intermediate, or all were merged. */
  public boolean isInPlace(Map<Place, Measured> ran) {
    return table.isEmpty()
        || merge(ran).filter(merge -> merge.place().stage().equals(mergeStages.get(0))).isPresent();
  }

  /**
   * Adds the files to the steps that wrote them, and returns what there is to learn.
   *
   * @param inPlace what {@link #location} holds
   * @param arrived what {@link #table} has gained
   */
  public List<Observation> observe(
      Map<Place, Measured> ran, Optional<Written> inPlace, Optional<Written> arrived) {
    Optional<Measured> merge = merge(ran);
    Optional<Written> unmerged =
        isInPlace(ran) ? inPlace : arrived.filter(written -> !merge.isPresent());
    List<Measured> writing =
        writers.stream().map(ran::get).filter(Objects::nonNull).collect(toList());
    if (writing.size() == 1) {
      unmerged.ifPresent(written -> credit(writing.get(0), written));
    }
    if (merge.isPresent() && isInPlace(ran)) {
      arrived.ifPresent(written -> credit(merge.get(), written));
    }
    Optional<Written> any = unmerged.isPresent() ? unmerged : arrived;
    if (!any.isPresent() || !point.isPresent()) {
      return emptyList();
    }
    boolean counted =
        !writing.isEmpty()
            && writing.stream().allMatch(step -> step.get(Measured.Metric.TASKS).isPresent());
    double tasks =
        counted
            ? writing.stream()
                .mapToDouble(step -> (double) step.get(Measured.Metric.TASKS).orElse(0L))
                .sum()
            : expectedWriters;
    return unmodifiableList(learn(point.get(), any.get(), unmerged.isPresent(), tasks));
  }

  private List<Observation> learn(Point at, Written written, boolean isUnmerged, double tasks) {
    List<Observation> seen =
        new ArrayList<>(
            singletonList(at.observe(Figure.BYTES_WRITTEN, (double) written.bytes(), tasks)));
    double partitions = written.partitions().size();
    if (partitionDepth > 0) {
      seen.add(at.observe(Figure.PARTITIONS, partitions, tasks));
      List<Double> sizes = written.relativeSizes(SIZE_SETS);
      sizes.forEach(size -> seen.add(at.observe(Figure.PARTITION_SIZE, size, sizes.size())));
    }
    double most = tasks * partitions;
    if (plain && isUnmerged && most > partitions) {
      seen.add(
          at.observe(
              Figure.SCATTER,
              Math.min(1, ((double) written.files() - partitions) / (most - partitions)),
              tasks));
    }
    return seen;
  }

  private Optional<Measured> merge(Map<Place, Measured> ran) {
    return ran.values().stream()
        .filter(step -> mergeStages.contains(step.place().stage()))
        .findFirst();
  }

  private static void credit(Measured step, Written written) {
    step.add(Measured.Metric.OUTPUT_FILES, written.files());
    step.add(Measured.Metric.OUTPUT_BYTES, written.bytes());
  }
}
