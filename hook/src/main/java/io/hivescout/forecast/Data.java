package io.hivescout.forecast;

import static java.util.Objects.requireNonNull;

import io.hivescout.forecast.flow.Flow;
import io.hivescout.forecast.flow.Lean;
import io.hivescout.forecast.flow.Surroundings;
import io.hivescout.plan.ColumnStatistics;
import io.hivescout.plan.Expr;
import io.hivescout.plan.Join;
import io.hivescout.plan.Op;
import io.hivescout.plan.Place;
import io.hivescout.plan.ReduceVertex;
import io.hivescout.plan.Scan;
import io.hivescout.plan.Shuffle;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.BinaryOperator;
import java.util.stream.Stream;

/** Estimates of the rows that pass through a plan. Each is empty where the plan does not tell. */
public final class Data {
  private final Forecast forecast;
  private final Map<Lean, Flow> flows = new EnumMap<>(Lean.class);

  Data(Forecast forecast) {
    this.forecast = forecast;
    Surroundings surroundings = new ForecastSurroundings(forecast);
    for (Lean lean : Lean.values()) {
      flows.put(lean, new Flow(surroundings, forecast.settings(), lean));
    }
  }

  /** The rows that leave an operator. */
  public Optional<Amount> rows(Op op) {
    return Amount.ifKnown(lean -> flow(lean).rows(op));
  }

  /** Their uncompressed size. */
  public Optional<Amount> bytes(Op op) {
    return Amount.ifKnown(lean -> flow(lean).bytes(op));
  }

  /** The uncompressed size of the columns that a scan needs. */
  public Optional<Amount> bytesRead(Scan scan) {
    return Amount.ifKnown(lean -> flow(lean).bytesRead(scan));
  }

  /** All that is shuffled to a vertex: as measured on earlier runs, or else as estimated. */
  public Optional<Amount> shuffled(ReduceVertex vertex) {
    Optional<Amount> measured = measured(vertex);
    return measured.isPresent() ? measured : estimated(vertex);
  }

  /** What {@link #shuffled} rests on. */
  public Basis basis(ReduceVertex vertex) {
    return measured(vertex).isPresent() ? Basis.HISTORY : Basis.ESTIMATE;
  }

  /** The most tasks that a vertex's keys can keep busy, if that was measured or counted. */
  public Optional<Amount> keys(ReduceVertex vertex) {
    Optional<Amount> counted = countedKeys(vertex);
    // Groups are counted by sort key, and DISTRIBUTE BY routes rows without one.
    boolean sortsByItsKeys =
        vertex.shuffles().stream()
            .allMatch(shuffle -> shuffle.keys().containsAll(shuffle.partitionKeys()));
    Optional<Amount> measured =
        forecast.experience().groups(vertex).filter(groups -> sortsByItsKeys);
    return Stream.of(measured, counted)
        .filter(Optional::isPresent)
        .map(Optional::get)
        .min(Comparator.comparingDouble(Amount::high));
  }

  /** The sides of a join mostly hold the same keys, and those of a union may not. */
  private Optional<Amount> countedKeys(ReduceVertex vertex) {
    BinaryOperator<Amount> together =
        vertex.ops(Join.class).anyMatch(join -> join.method() == Join.Method.SHUFFLE)
            ? (a, b) ->
                Amount.of(
                    Math.max(a.value(), b.value()), Math.max(a.low(), b.low()), a.high() + b.high())
            : Amount::plus;
    return vertex.shuffles().stream()
        .map(this::keys)
        .reduce((a, b) -> a.flatMap(x -> b.map(y -> together.apply(x, y))))
        .orElse(Optional.empty());
  }

  /** How many keys pick a shuffle's reducers, if that was counted. */
  public Optional<Amount> keys(Shuffle shuffle) {
    Op sender = shuffle.inputs().get(0);
    return !shuffle.partitionKeys().isEmpty() && isCounted(sender, shuffle.partitionKeys())
        ? distinct(sender, shuffle.partitionKeys())
        : Optional.empty();
  }

  private Optional<Amount> measured(ReduceVertex vertex) {
    double senders =
        vertex.shuffles().stream()
            .mapToDouble(
                shuffle ->
                    forecast
                        .vertex(shuffle.place())
                        .map(sender -> forecast.tasks(sender).value())
                        .orElse(0L))
            .sum();
    return forecast.experience().shuffled(vertex, senders);
  }

  private Optional<Amount> estimated(ReduceVertex vertex) {
    Optional<Amount> total =
        vertex.shuffles().isEmpty() ? Optional.empty() : Optional.of(Amount.of(0));
    for (Shuffle shuffle : vertex.shuffles()) {
      total = total.flatMap(sum -> bytes(shuffle).map(sum::plus));
    }
    return total;
  }

  /** How many combinations some expressions take over the rows that leave an operator. */
  public Optional<Amount> distinct(Op op, List<Expr> keys) {
    return Amount.ifKnown(lean -> flow(lean).distinct(op, keys));
  }

  /** Whether {@link #distinct} rests on statistics, partitions or constants rather than guesses. */
  public boolean isCounted(Op op, List<Expr> keys) {
    return flow(Lean.LIKELY).isCounted(op, keys);
  }

  /** The share of rows in which an expression is NULL, if it was counted. */
  public Optional<Double> nullShare(Op op, Expr value) {
    return flow(Lean.LIKELY).nullShare(op, value);
  }

  Flow flow(Lean lean) {
    return requireNonNull(flows.get(lean));
  }

  private static final class ForecastSurroundings implements Surroundings {
    private final Forecast forecast;

    ForecastSurroundings(Forecast forecast) {
      this.forecast = forecast;
    }

    @Override
    public double tasks(Place place, Lean lean) {
      return forecast
          .vertex(place)
          .map(forecast::tasks)
          .filter(Count::isKnown)
          .map(tasks -> tasks.amount().under(lean))
          .orElse(1.0);
    }

    @Override
    public OptionalDouble bytes(Scan scan) {
      Optional<Extent> extent = forecast.evidence().extent(scan);
      if (!extent.isPresent()) {
        return OptionalDouble.empty();
      }
      long bytes = (long) extent.get().bytes().value();
      return OptionalDouble.of(
          (double)
              scan.sample().map(sample -> Math.min(bytes, sample.target(bytes))).orElse(bytes));
    }

    @Override
    public boolean isCompressed(Scan scan) {
      return forecast.evidence().extent(scan).filter(Extent::isCompressed).isPresent();
    }

    @Override
    public Map<String, ColumnStatistics> statistics(Scan scan) {
      return forecast.evidence().statistics(scan);
    }

    @Override
    public boolean runs(Place place, Lean lean) {
      return forecast.branches().runs(forecast.job(place), lean);
    }
  }
}
