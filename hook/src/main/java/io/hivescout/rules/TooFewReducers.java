package io.hivescout.rules;

import static java.util.stream.Collectors.toList;

import io.hivescout.forecast.Amount;
import io.hivescout.forecast.Extent;
import io.hivescout.forecast.Forecast;
import io.hivescout.plan.ReduceVertex;
import io.hivescout.plan.Scan;
import io.hivescout.plan.Totals;
import io.hivescout.settings.HiveKey;
import io.hivescout.text.Text;
import java.util.List;
import java.util.stream.Stream;

/** Reducers that each get many times their target, though there are keys enough for more. */
final class TooFewReducers implements Rule {
  @Override
  public String id() {
    return "too-few-reducers";
  }

  @Override
  public String threshold() {
    return "4";
  }

  @Override
  public Stream<Finding> check(Inspection inspection) {
    return ReduceLoad.ofLargeJob(inspection, ReduceLoad::isFree)
        .filter(load -> isOverloaded(inspection, load, load.tasks().value()))
        .filter(load -> isMoreThanAGuess(inspection, load))
        .filter(load -> needed(inspection, load) >= 2 * load.tasks().value())
        .map(load -> describe(inspection, load));
  }

  private static boolean isOverloaded(Inspection inspection, ReduceLoad load, long tasks) {
    return inspection.overloads(
        load.bytes().value(), (double) tasks * inspection.targets().mostPerReducer());
  }

  /** Whether the reducers are full even if the shuffle is as small as it can be. */
  private static boolean isMoreThanAGuess(Inspection inspection, ReduceLoad load) {
    return load.bytes().low()
        > (double) load.tasks().value() * inspection.targets().mostPerReducer();
  }

  private static long needed(Inspection inspection, ReduceLoad load) {
    return load.needed(inspection.targets().mostPerReducer(), Amount::value);
  }

  private static Finding describe(Inspection inspection, ReduceLoad load) {
    double target = inspection.targets().mostPerReducer();
    long tasks = load.tasks().value();
    long wanted = wanted(inspection, load);
    Fix keep = Fix.of(Fix.Reach.REDUCERS, inspection.hive());
    Stream<Fix> fixes =
        Stream.of(
            load.undoSizes(),
            isCapped(inspection, load) ? keep.set(HiveKey.MAX_REDUCERS, wanted) : keep,
            starvesNoOther(inspection, wanted) ? keep.set(HiveKey.REDUCES, wanted) : keep);
    return load.finding(
            inspection.overloads(load.bytes().low(), (double) load.tasks().high() * target))
        .message(
            "about "
                + Text.bytes(load.bytes().value())
                + " of rows go to "
                + Names.tasks(inspection.forecast(), load.vertex())
                + ", "
                + Text.bytes(load.bytes().value() / (double) tasks)
                + " each where Hive aims at "
                + Text.bytes(target)
                + ": "
                + load.cause()
                + whyMisled(inspection, load)
                + ".")
        .advice(
            inspection
                .firstThatWorks(
                    fixes,
                    load.vertex(),
                    after -> after >= wanted || !isOverloaded(inspection, load, after))
                .orElseGet(
                    () ->
                        Advice.inPlaceOf(
                            Fix.Reach.REDUCERS,
                            inspection.plan(),
                            "This step has work for "
                                + Names.about((double) wanted, "reducer")
                                + ".")))
        .cost((double) (wanted - tasks))
        .build();
  }

  /** Beyond the administrator's cap, only as many as bring the load well under the threshold. */
  private static long wanted(Inspection inspection, ReduceLoad load) {
    long needed = needed(inspection, load);
    long cap = (long) inspection.targets().larger(HiveKey.MAX_REDUCERS);
    return Math.min(
        needed, Math.max(cap, Targets.needed(2.0 * (double) needed, inspection.threshold())));
  }

  private static boolean isCapped(Inspection inspection, ReduceLoad load) {
    return load.tasks().value() == inspection.hive().number(HiveKey.MAX_REDUCERS);
  }

  /** A fixed count holds for every stage. */
  private static boolean starvesNoOther(Inspection inspection, long count) {
    Forecast forecast = inspection.forecast();
    return forecast
        .expected(ReduceVertex.class)
        .filter(ReduceLoad::isFree)
        .allMatch(vertex -> forecast.tasks(vertex).value() <= count);
  }

  private static String whyMisled(Inspection inspection, ReduceLoad load) {
    if (inspection.hive().number(HiveKey.REDUCES) > 0 || isCapped(inspection, load)) {
      return "";
    }
    List<Scan> scans =
        load.vertex().shuffles().stream().flatMap(Origin::scansBefore).collect(toList());
    if (inspection.isOnTez()) {
      List<Scan> unanalysed =
          scans.stream().filter(TooFewReducers::lacksStatistics).collect(toList());
      return unanalysed.isEmpty()
          ? ""
          : ", made without column statistics for " + Names.tables(unanalysed.stream());
    }
    boolean compressed =
        scans.stream()
            .anyMatch(
                scan ->
                    scan.paths().stream().anyMatch(input -> input.layout().format().isColumnar())
                        || inspection
                            .forecast()
                            .evidence()
                            .extent(scan)
                            .filter(Extent::isCompressed)
                            .isPresent());
    return compressed ? ", and that input is compressed" : "";
  }

  private static boolean lacksStatistics(Scan scan) {
    return scan.paths().stream()
        .anyMatch(input -> !input.recorded().filter(Totals::hasColumnStatistics).isPresent());
  }
}
