package io.hivescout.history;

import static java.util.Collections.emptyList;
import static java.util.stream.Collectors.toList;

import io.hivescout.forecast.Amount;
import io.hivescout.forecast.Evidence;
import io.hivescout.forecast.Experience;
import io.hivescout.plan.JoinChoice;
import io.hivescout.plan.Plan;
import io.hivescout.plan.ReduceVertex;
import io.hivescout.plan.Sink;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;

/** Scales what earlier runs measured to today's input. */
public final class Recall implements Experience {
  /** A run says nothing about an input that is more than this many times larger or smaller. */
  private static final double REACH = 4;

  /** Runs whose figures, scaled to today, differ by more than this ratio disagree. */
  private static final double AGREEMENT = 1.5;

  private static final double MARGIN = 1.15;

  /** Groups that take less than this share of the input are taken to have all been seen. */
  private static final double SATURATION = 0.05;

  private final Points points;
  private final Map<Integer, List<Observation>> observations;

  private Recall(Past past, Plan plan, Evidence evidence) {
    this.points = new Points(plan, evidence);
    this.observations = past.byKey();
  }

  public static Experience of(Past past, Plan plan, Evidence evidence) {
    return past.isEmpty() ? Experience.NONE : new Recall(past, plan, evidence);
  }

  @Override
  public Optional<Amount> bytesWritten(Sink sink, double writers) {
    return points.of(sink).flatMap(point -> bytes(point, Figure.BYTES_WRITTEN, writers));
  }

  @Override
  public Optional<Amount> shuffled(ReduceVertex vertex, double senders) {
    return points.of(vertex).flatMap(point -> bytes(point, Figure.SHUFFLED, senders));
  }

  @Override
  public Optional<Amount> partitions(Sink sink) {
    return points
        .of(sink)
        .flatMap(
            point -> either(near(point, Figure.PARTITIONS), Observation::value, growing(point)));
  }

  /** The latest run's. Each observation carries their number in place of tasks. */
  @Override
  public List<Double> partitionSizes(Sink sink) {
    List<Observation> all =
        points.of(sink).map(point -> near(point, Figure.PARTITION_SIZE)).orElse(emptyList());
    int sets = all.isEmpty() ? 0 : (int) all.get(all.size() - 1).tasks();
    return all.stream()
        .skip(Math.max(0, all.size() - sets))
        .map(set -> (double) set.value())
        .collect(toList());
  }

  @Override
  public Optional<Amount> groups(ReduceVertex vertex) {
    return points
        .of(vertex)
        .flatMap(point -> either(near(point, Figure.GROUPS), Observation::value, growing(point)));
  }

  @Override
  public Optional<Amount> scatter(Sink sink) {
    return points
        .of(sink)
        .map(point -> near(point, Figure.SCATTER))
        .flatMap(runs -> spread(runs, Observation::value))
        .map(
            share ->
                Amount.of(share.value(), share.low() / MARGIN, Math.min(1, share.high() * MARGIN)));
  }

  @Override
  public boolean fellBack(JoinChoice choice) {
    List<Observation> runs =
        points.of(choice).map(point -> near(point, Figure.FELL_BACK)).orElse(emptyList());
    return !runs.isEmpty() && runs.stream().allMatch(run -> run.value() > 0);
  }

  @Override
  public Optional<Amount> slots() {
    return spread(observations.getOrDefault(Figure.SLOTS.at(""), emptyList()), Observation::value);
  }

  private Optional<Amount> bytes(Point point, Figure figure, double tasks) {
    List<Observation> runs = near(point, figure);
    ToDoubleFunction<Observation> growing = growing(point);
    if (runs.isEmpty() || !point.mayBeBounded()) {
      return agreed(runs, growing).map(Recall::widened);
    }
    ToDoubleFunction<Observation> bounded =
        run ->
            point.isBoundPerTask() && run.tasks() > 0 && tasks > 0
                ? run.value() * tasks / run.tasks()
                : run.value();
    Observation last = runs.get(runs.size() - 1);
    boolean saturated = last.value() < SATURATION * last.input();
    return (saturated ? either(runs, bounded, growing) : either(runs, growing, bounded))
        .map(Recall::widened);
  }

  private static ToDoubleFunction<Observation> growing(Point point) {
    return run -> run.value() * point.input() / run.input();
  }

  private List<Observation> near(Point point, Figure figure) {
    return observations.getOrDefault(point.key(figure), emptyList()).stream()
        .filter(run -> point.input() <= run.input() * REACH && point.input() >= run.input() / REACH)
        .collect(toList());
  }

  /** Of two ways to scale, the one that fits the runs better; the range holds all that fit. */
  private static Optional<Amount> either(
      List<Observation> runs,
      ToDoubleFunction<Observation> likelier,
      ToDoubleFunction<Observation> other) {
    Optional<Amount> first = agreed(runs, likelier);
    Optional<Amount> second = agreed(runs, other);
    if (!first.isPresent() || !second.isPresent()) {
      return first.isPresent() ? first : second;
    }
    double misfit = ratio(first.get()) / ratio(second.get());
    if (misfit > MARGIN || misfit < 1 / MARGIN) {
      return misfit > 1 ? second : first;
    }
    return Optional.of(first.get().spanning(second.get().value()));
  }

  private static Optional<Amount> agreed(
      List<Observation> runs, ToDoubleFunction<Observation> today) {
    return spread(runs, today).filter(amount -> ratio(amount) <= AGREEMENT);
  }

  /** The latest run's figure, in the range of them all. */
  private static Optional<Amount> spread(
      List<Observation> runs, ToDoubleFunction<Observation> today) {
    DoubleSummaryStatistics all = runs.stream().mapToDouble(today).summaryStatistics();
    return runs.isEmpty()
        ? Optional.empty()
        : Optional.of(
            Amount.of(today.applyAsDouble(runs.get(runs.size() - 1)), all.getMin(), all.getMax()));
  }

  private static double ratio(Amount amount) {
    return (amount.high() + 1) / (amount.low() + 1);
  }

  private static Amount widened(Amount amount) {
    return Amount.of(amount.value(), amount.low() / MARGIN, amount.high() * MARGIN);
  }
}
