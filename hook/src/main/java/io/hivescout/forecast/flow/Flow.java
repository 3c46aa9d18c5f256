package io.hivescout.forecast.flow;

import static java.util.stream.Collectors.toList;

import io.hivescout.plan.Aggregate;
import io.hivescout.plan.Expr;
import io.hivescout.plan.Op;
import io.hivescout.plan.Scan;
import io.hivescout.plan.Shuffle;
import io.hivescout.plan.Sink;
import io.hivescout.settings.HiveSettings;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** Answers questions about the rows at any point of a plan, under one lean. */
public final class Flow {
  private final Volumes volumes;
  private final Lean lean;

  public Flow(Surroundings surroundings, HiveSettings settings, Lean lean) {
    this.volumes = new Volumes(surroundings, settings, lean);
    this.lean = lean;
  }

  /** The rows that leave an operator; empty if the plan does not tell. */
  public Optional<Double> rows(Op op) {
    return volumes.of(op).map(Volume::rows);
  }

  /** The size of the rows that leave an operator, as a shuffle would carry them. */
  public Optional<Double> bytes(Op op) {
    return volumes
        .of(op)
        .map(
            volume -> {
              Collection<String> names =
                  op instanceof Shuffle
                      ? ((Shuffle) op).outputs().keySet()
                      : volume.columns().keySet();
              return Encoding.shuffled(
                  volume.rows(), names.stream().map(volume.columns()::get).collect(toList()));
            });
  }

  /** The size as text of the columns that a scan needs. */
  public Optional<Double> bytesRead(Scan scan) {
    return volumes
        .of(scan)
        .map(
            volume ->
                volume.rows()
                    * volume.evaluate(Expr.references(scan.columns())).stream()
                        .mapToDouble(Values::width)
                        .sum());
  }

  /** The bytes that a sink writes, spread over so many files. */
  public Optional<Double> bytesWritten(Sink sink, double files) {
    return volumes
        .of(sink)
        .map(
            volume ->
                Encoding.written(
                        sink, volume, volume.evaluate(Expr.references(sink.columns())), lean)
                    + files * Encoding.fileOverhead(sink));
  }

  /** How many combinations some expressions take over the rows that leave an operator. */
  public Optional<Double> distinct(Op op, List<Expr> keys) {
    if (op instanceof Aggregate
        && ((Aggregate) op).groupingSets() == 1
        && op.inputs().size() == 1) {
      // Grouping loses none of its keys' values, however few rows it leaves.
      List<Expr> before =
          keys.stream()
              .map(
                  key ->
                      key.kind() == Expr.Kind.COLUMN
                          ? ((Aggregate) op).keys().get(key.name())
                          : null)
              .collect(toList());
      if (!before.contains(null)) {
        return distinct(op.inputs().get(0), before);
      }
    }
    return volumes.of(op).map(volume -> keys(volume, keys).among(volume.rows()));
  }

  /** Whether {@link #distinct} rests on counts rather than guesses. */
  public boolean isCounted(Op op, List<Expr> keys) {
    return volumes.of(op).filter(volume -> keys(volume, keys).areCounted()).isPresent();
  }

  /** Whether equal keys lie together, because they come from partition columns. */
  public boolean isClustered(Op op, List<Expr> keys) {
    return volumes.of(op).filter(volume -> keys(volume, keys).areClustered()).isPresent();
  }

  /** The share of rows in which an expression is NULL, if it was counted. */
  public Optional<Double> nullShare(Op op, Expr value) {
    return volumes
        .of(op)
        .map(volume -> volume.evaluate(value).nullShare())
        .filter(share -> !share.isNaN());
  }

  /** The bins that are not empty after throwing so many balls at random. */
  public static double occupied(double bins, double balls) {
    return Keys.occupied(bins, balls);
  }

  private Keys keys(Volume volume, Collection<Expr> keys) {
    return new Keys(volume.evaluate(keys), lean);
  }
}
