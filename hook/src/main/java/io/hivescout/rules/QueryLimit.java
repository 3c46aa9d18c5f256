package io.hivescout.rules;

import io.hivescout.forecast.Amount;
import io.hivescout.forecast.Count;
import io.hivescout.forecast.Evidence;
import io.hivescout.forecast.Forecast;
import io.hivescout.plan.Format;
import io.hivescout.plan.Input;
import io.hivescout.plan.Job;
import io.hivescout.plan.JoinChoice;
import io.hivescout.plan.Scan;
import io.hivescout.plan.Table;
import io.hivescout.settings.Setting;
import io.hivescout.text.Text;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A statement that passes {@code scout.limit.partitions}, {@code .bytes} or {@code .tasks}. */
final class QueryLimit implements Rule {
  @Override
  public String id() {
    return "query-limit";
  }

  @Override
  public Action action() {
    return Action.BLOCK;
  }

  /** Lazily and the surest first, so that a failure in counting tasks loses no other limit. */
  @Override
  public Stream<Finding> check(Inspection inspection) {
    return Streams.present(
        Stream.<Function<Inspection, Optional<Finding>>>of(
            QueryLimit::partitions, QueryLimit::bytes, QueryLimit::tasks),
        limit -> limit.apply(inspection));
  }

  private static Optional<Finding> partitions(Inspection inspection) {
    return judge(
        inspection,
        Setting.PARTITION_LIMIT,
        () -> {
          double all = partitions(inspection.plan().ops(Scan.class));
          return Amount.of(
              all,
              partitions(
                  inspection.plan().ops(Scan.class).filter(scan -> !scan.isPrunedAtRunTime())),
              all);
        },
        count -> Text.count(Math.round(count), "partition"),
        "reads");
  }

  private static double partitions(Stream<Scan> scans) {
    return (double)
        scans
            .flatMap(scan -> scan.paths().stream())
            .filter(input -> !input.partition().isEmpty())
            .filter(input -> input.layout().format() != Format.NULL_ROWS)
            .map(Input::path)
            .distinct()
            .count();
  }

  private static Optional<Finding> bytes(Inspection inspection) {
    return judge(inspection, Setting.BYTE_LIMIT, () -> bytesRead(inspection), Text::bytes, "reads");
  }

  /** Where the total is not known, what is known of each table still bounds it from below. */
  private static Amount bytesRead(Inspection inspection) {
    Evidence evidence = inspection.forecast().evidence();
    if (evidence.total().isPresent()
        && inspection.plan().ops(Scan.class).allMatch(Scans::readsAllItsPaths)) {
      return evidence.total().get().bytes();
    }
    Map<Optional<Table>, Amount> byTable = new HashMap<>();
    inspection
        .plan()
        .ops(Scan.class)
        .forEach(
            scan ->
                evidence
                    .extent(scan)
                    .ifPresent(
                        extent ->
                            byTable.merge(
                                scan.table(),
                                bytesRead(scan, extent.bytes()),
                                (a, b) -> a.low() >= b.low() ? a : b)));
    return byTable.values().stream().reduce(Amount.of(0), Amount::plus);
  }

  private static Amount bytesRead(Scan scan, Amount stored) {
    if (scan.sample().isPresent()) {
      return Amount.of(
          Math.min(stored.low(), (double) scan.sample().get().target((long) stored.low())));
    }
    return Scans.readsAllItsPaths(scan) ? stored : Amount.of(stored.value(), 0, stored.high());
  }

  private static Optional<Finding> tasks(Inspection inspection) {
    return judge(
        inspection,
        Setting.TASK_LIMIT,
        () -> tasksRun(inspection.forecast()),
        count -> Text.count(Math.round(count), "task"),
        "runs");
  }

  /** Of a join's alternatives one is sure to run, so the low end has the smallest of them. */
  private static Amount tasksRun(Forecast forecast) {
    double likely =
        forecast.steps().stream()
            .filter(step -> step.isExpected() && step.tasks().isKnown())
            .mapToDouble(step -> (double) step.tasks().value())
            .sum();
    Map<String, Double> sure = new HashMap<>();
    for (Job job : forecast.plan().jobs()) {
      if (job.gate() == Job.Gate.ALWAYS || job.choice().isPresent()) {
        sure.merge(
            job.choice().map(JoinChoice::shuffleStage).orElse(job.stage()),
            job.vertices().stream()
                .map(forecast::tasks)
                .filter(Count::isKnown)
                .mapToDouble(tasks -> (double) tasks.low())
                .sum(),
            Math::min);
      }
    }
    return Amount.of(likely, sure.values().stream().mapToDouble(Double::doubleValue).sum(), likely);
  }

  private static Optional<Finding> judge(
      Inspection inspection,
      Setting<Long> setting,
      Supplier<Amount> measure,
      DoubleFunction<String> format,
      String verb) {
    Optional<Long> found = inspection.scout().find(setting);
    if (!found.isPresent()) {
      return Optional.empty();
    }
    double limit = (double) found.get();
    Amount amount = measure.get();
    if (amount.value() <= limit) {
      return Optional.empty();
    }
    return Optional.of(
        inspection
            .finding(amount.low() > limit)
            .message(
                "the statement "
                    + verb
                    + (amount.low() < amount.value() ? " about " : " ")
                    + format.apply(amount.value())
                    + ", and "
                    + setting.key()
                    + " allows "
                    + format.apply(limit)
                    + ".")
            .advice(
                Advice.inWords(
                    "Read less in each statement, as with a filter on a partition column, or have"
                        + " the limit raised."))
            .cost(Finding.FATAL)
            .build());
  }
}
