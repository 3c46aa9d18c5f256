package io.hivescout.rules;

import io.hivescout.forecast.Count;
import io.hivescout.text.Text;
import java.util.stream.Stream;

/** Splits so small that starting a mapper takes longer than its work. */
final class TooManyMappers implements Rule {
  @Override
  public String id() {
    return "too-many-mappers";
  }

  @Override
  public String threshold() {
    return "10";
  }

  @Override
  public Stream<Finding> check(Inspection inspection) {
    return MapLoad.all(inspection)
        .filter(load -> load.isWasteful(load.tasks().value()) && !load.followsFiles())
        .map(load -> describe(inspection, load));
  }

  private static Finding describe(Inspection inspection, MapLoad load) {
    Count tasks = load.tasks();
    Fix undo = load.undoSizes();
    return load.finding(load.isWasteful(tasks.low()))
        .message(
            Names.tasks(inspection.forecast(), load.vertex())
                + " read "
                + Text.bytes(load.bytes().value())
                + " of "
                + Names.tables(load.vertex())
                + ", "
                + Text.bytes(load.bytes().value() / (double) tasks.value())
                + " each where Hive aims at "
                + Text.bytes(inspection.targets().leastPerMapper())
                + ": "
                + (undo.isEmpty() ? tasks.why() : "the session set " + undo.replaced())
                + ".")
        .advice(
            load.fewerMappers()
                .orElseGet(
                    () ->
                        Advice.inPlaceOf(
                            Fix.Reach.SPLITS,
                            inspection.plan(),
                            "Fewer mappers need larger splits, files or blocks.")))
        .cost((double) (tasks.value() - load.needed()))
        .build();
  }
}
