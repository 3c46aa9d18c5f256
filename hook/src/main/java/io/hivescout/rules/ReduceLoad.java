package io.hivescout.rules;

import static java.util.Arrays.asList;

import io.hivescout.forecast.Amount;
import io.hivescout.forecast.Count;
import io.hivescout.forecast.Data;
import io.hivescout.forecast.Forecast;
import io.hivescout.plan.Limit;
import io.hivescout.plan.ReduceVertex;
import io.hivescout.plan.Shuffle;
import io.hivescout.settings.HiveKey;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** What is shuffled to a vertex, for the rules that judge its reducers. */
final class ReduceLoad {
  private static final List<HiveKey> SIZING_KEYS =
      asList(HiveKey.REDUCES, HiveKey.BYTES_PER_REDUCER, HiveKey.MAX_REDUCERS);

  private final Inspection inspection;
  private final Data data;
  private final ReduceVertex vertex;
  private final Amount bytes;

  private ReduceLoad(Inspection inspection, ReduceVertex vertex, Amount bytes) {
    this.inspection = inspection;
    this.data = inspection.forecast().data();
    this.vertex = vertex;
    this.bytes = bytes;
  }

  /** Those of the wanted vertices whose tasks and bytes are known. */
  static Stream<ReduceLoad> of(Inspection inspection, Predicate<ReduceVertex> wanted) {
    Forecast forecast = inspection.forecast();
    return Streams.present(
        forecast
            .expected(ReduceVertex.class)
            .filter(vertex -> wanted.test(vertex) && forecast.tasks(vertex).isKnown()),
        vertex ->
            forecast.data().shuffled(vertex).map(sum -> new ReduceLoad(inspection, vertex, sum)));
  }

  /** The same, if the statement reads enough to overload a reducer. */
  static Stream<ReduceLoad> ofLargeJob(Inspection inspection, Predicate<ReduceVertex> wanted) {
    return inspection.targets().cannotFill(inspection.threshold())
        ? Stream.empty()
        : of(inspection, wanted);
  }

  /** Whether the reducer settings decide a vertex's tasks. */
  static boolean isFree(ReduceVertex vertex) {
    return vertex.sizing() == ReduceVertex.Sizing.FREE;
  }

  ReduceVertex vertex() {
    return vertex;
  }

  Amount bytes() {
    return bytes;
  }

  Count tasks() {
    return inspection.forecast().tasks(vertex);
  }

  /** How many keys pick the reducers, if that was counted or measured. */
  Optional<Amount> keys() {
    return data.keys(vertex);
  }

  Optional<Amount> keys(Shuffle shuffle) {
    return data.keys(shuffle);
  }

  boolean keepsMostRows(Limit limit) {
    return data.rows(limit.inputs().get(0))
        .filter(rows -> 2.0 * (double) limit.rows() > rows.high())
        .isPresent();
  }

  /** The share of a shuffle's rows whose whole key is NULL; zero if that is not known. */
  double nullShare(Shuffle shuffle) {
    return shuffle.partitionKeys().stream()
        .mapToDouble(key -> data.nullShare(shuffle.inputs().get(0), key).orElse(0.0))
        .reduce((a, b) -> a * b)
        .orElse(0);
  }

  /** The reducers that the bytes can fill and the keys can reach, at one point of their ranges. */
  long needed(double target, ToDoubleFunction<Amount> point) {
    return Math.min(
        Targets.needed(point.applyAsDouble(bytes), target),
        keys()
            .map(keys -> Math.max(1, Math.round(point.applyAsDouble(keys))))
            .orElse(Long.MAX_VALUE));
  }

  /** Takes back the session's reducer settings. */
  Fix undoSizes() {
    return Fix.of(Fix.Reach.REDUCERS, inspection.hive()).undo(SIZING_KEYS);
  }

  /** What settled the number of tasks. */
  String cause() {
    if (inspection.hive().number(HiveKey.REDUCES) > 0) {
      return HiveKey.REDUCES.key() + " fixes their number";
    }
    return (inspection.isOnTez() ? "Tez goes by " : "Hive goes by the input's size on disk, ")
        + tasks().why();
  }

  Finding.Builder finding(boolean certain) {
    return inspection.finding(certain).stage(vertex.place().stage());
  }
}
