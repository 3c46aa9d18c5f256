package io.hivescout.forecast;

import io.hivescout.plan.Engine;
import io.hivescout.plan.MapVertex;
import io.hivescout.plan.Place;
import io.hivescout.plan.ReduceVertex;
import io.hivescout.plan.Scan;
import io.hivescout.settings.HiveKey;
import io.hivescout.settings.HiveSettings;
import io.hivescout.text.Text;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.Stream;

/** Forecasts the tasks of a vertex that reads a shuffle. */
final class Reducers {
  private static final double EXTRAPOLATION_ERROR = 1.5;

  private final Forecast forecast;
  private final ReduceVertex vertex;
  private final HiveSettings settings;
  private final ReducerFormula formula;

  Reducers(Forecast forecast, ReduceVertex vertex) {
    this.forecast = forecast;
    this.vertex = vertex;
    this.settings = forecast.settings(vertex);
    this.formula = new ReducerFormula(settings);
  }

  Count forecast() {
    switch (vertex.sizing()) {
      case FREE:
        return forecast.plan().engine() == Engine.MR ? atLaunch() : asCompiled();
      case SAMPLED_ORDER_BY:
        Count wanted = atLaunch();
        return !wanted.isKnown() || wanted.high() == 1
            ? wanted
            : Count.of(
                Amount.of((double) wanted.value(), 1, (double) wanted.high()),
                Basis.ESTIMATE,
                wanted.why() + "; one if the ORDER BY sample is too small");
      case ONE_TO_ONE:
        return followingSender();
      default:
        return vertex.compiledTasks().isPresent()
            ? Count.exact(vertex.compiledTasks().getAsInt(), "fixed by " + cause())
            : Count.unknown("Tez sizes " + cause() + " at run time");
    }
  }

  private String cause() {
    switch (vertex.sizing()) {
      case GLOBAL_AGGREGATE:
        return "a global aggregate";
      case ORDER_BY:
        return "ORDER BY";
      case LIMIT:
        return "LIMIT";
      case CARTESIAN_PRODUCT:
        return "a cartesian product";
      case BUCKETS:
        return "the table's buckets";
      default:
        return "the plan";
    }
  }

  private Count followingSender() {
    Place sender = vertex.follows().orElseThrow(IllegalStateException::new);
    Count tasks = forecast.vertex(sender).map(forecast::tasks).orElse(Count.unknown(""));
    return Count.of(tasks.amount(), tasks.basis(), "one for each task of " + sender.name());
  }

  private Optional<Count> setByUser() {
    long reduces = settings.number(HiveKey.REDUCES);
    return reduces > 0
        ? Optional.of(
            Count.exact(
                reduces,
                forecast.isTuned(vertex) ? "set by Scout" : "set by " + HiveKey.REDUCES.key()))
        : Optional.empty();
  }

  /** Mirrors {@code MapRedTask.setNumberOfReducers}. */
  private Count atLaunch() {
    return setByUser().orElseGet(this::fromInputSize);
  }

  private Count fromInputSize() {
    MapVertex mapper = (MapVertex) forecast.job(vertex.place()).vertices().get(0);
    Intake intake = forecast.intake(mapper);
    if (!intake.isKnown()) {
      return Count.unknown(intake.caveat());
    }
    double share = sampledShare(mapper);
    Amount bytes = intake.bytes().map(total -> Math.min(total, Math.floor(total * share)));
    boolean rounds = vertex.infersBuckets() && settings.flag(HiveKey.POWER_OF_TWO);
    return Count.of(
        bytes.map(size -> (double) (rounds ? formula.powerOfTwo(size) : formula.reducers(size))),
        intake.basis(),
        (intake.basis() == Basis.EXACT ? "" : "about ")
            + formula.describe(bytes.value())
            + (share < 1 ? ", after TABLESAMPLE" : "")
            + (rounds ? ", as a power of two" : ""));
  }

  /** Samples count only if every scan has one, and one by size counts as nothing. */
  private static double sampledShare(MapVertex mapper) {
    double percent = 0;
    for (Scan scan : mapper.scans().values()) {
      if (!scan.sample().isPresent()) {
        return 1;
      }
      percent = Math.max(percent, scan.sample().get().percent().orElse(0));
    }
    return percent / 100;
  }

  /** On Tez, {@code SetReducerParallelism} has already decided from the compiler's statistics. */
  private Count asCompiled() {
    boolean recompiled =
        Stream.of(HiveKey.REDUCES, HiveKey.BYTES_PER_REDUCER, HiveKey.MAX_REDUCERS)
            .anyMatch(settings::isSupposed);
    Optional<Count> set =
        setByUser()
            .filter(count -> recompiled || count.value() == vertex.compiledTasks().orElse(-1));
    if (set.isPresent()) {
      return set.get();
    }
    if (forecast.evidence().isAnyWithheld()) {
      return Count.unknown(forecast.evidence().storage().whyIncomplete());
    }
    double assumed =
        vertex.shuffles().stream()
            .mapToDouble(shuffle -> (double) shuffle.compiledBytes().orElse(0))
            .sum();
    if (recompiled) {
      boolean auto = settings.flag(HiveKey.TEZ_AUTO_PARALLELISM);
      double reducers = (double) formula.reducers(assumed);
      double most =
          auto
              ? Math.min(
                  (double) settings.number(HiveKey.MAX_REDUCERS),
                  Math.floor(reducers * settings.fraction(HiveKey.TEZ_MAX_PARTITION_FACTOR)))
              : reducers;
      double fewest =
          auto
              ? Math.max(
                  1, Math.floor(reducers * settings.fraction(HiveKey.TEZ_MIN_PARTITION_FACTOR)))
              : reducers;
      return Count.of(
          Amount.of(reducers, fewest, most),
          Basis.ESTIMATE,
          "Hive's estimate of " + formula.describe(assumed));
    }
    int start = vertex.compiledTasks().orElse(1);
    if (vertex.shrinksTo().isPresent()) {
      return shrinking(start, vertex.shrinksTo().getAsInt());
    }
    boolean raised =
        start > formula.reducers(assumed) && settings.flag(HiveKey.TEZ_AUTO_PARALLELISM);
    return Count.exact(
        start,
        raised || start == formula.reducers(assumed)
            ? "Hive's estimate of "
                + formula.describe(assumed)
                + (raised ? ", raised for auto parallelism" : "")
            : "compiled from Hive's statistics");
  }

  /**
   * Mirrors {@code ShuffleVertexManager}, which joins runs of tasks. It extrapolates from the
   * senders that finish first, and leaves the count alone if no sender runs.
   */
  private Count shrinking(int start, int fewest) {
    DoubleUnaryOperator after =
        bytes ->
            Math.ceil(
                start
                    / Math.max(
                        1, Math.floor(start / (double) Math.max(fewest, formula.uncapped(bytes)))));
    boolean mayHearNothing =
        vertex.shuffles().stream()
            .noneMatch(
                shuffle ->
                    forecast
                        .vertex(shuffle.place())
                        .filter(sender -> forecast.tasks(sender).low() > 0)
                        .isPresent());
    Amount bytes = forecast.data().shuffled(vertex).orElse(Amount.of(Double.MAX_VALUE, 0, 0));
    return Count.of(
        Amount.of(
            after.applyAsDouble(bytes.value()),
            after.applyAsDouble(bytes.low() / EXTRAPOLATION_ERROR),
            mayHearNothing ? start : after.applyAsDouble(bytes.high() * EXTRAPOLATION_ERROR)),
        forecast.data().basis(vertex),
        "starts with "
            + Text.number(start)
            + "; auto parallelism may shrink it to "
            + Text.number((long) after.applyAsDouble(0)));
  }
}
