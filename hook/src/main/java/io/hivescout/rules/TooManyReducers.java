package io.hivescout.rules;

import static java.util.stream.Collectors.toList;

import io.hivescout.forecast.Amount;
import io.hivescout.plan.ReduceVertex;
import io.hivescout.settings.HiveKey;
import io.hivescout.text.Text;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Far more reducers than there are keys to reach them or bytes to fill them. */
final class TooManyReducers implements Rule {
  @Override
  public String id() {
    return "too-many-reducers";
  }

  @Override
  public String threshold() {
    return "4";
  }

  @Override
  public Stream<Finding> check(Inspection inspection) {
    return ReduceLoad.of(
            inspection,
            vertex ->
                ReduceLoad.isFree(vertex)
                    && inspection.isWasteful(
                        (double) inspection.forecast().tasks(vertex).value(), 1))
        .filter(load -> isWasteful(inspection, load, load.tasks().value()))
        .map(load -> describe(inspection, load));
  }

  private static boolean isWasteful(Inspection inspection, ReduceLoad load, long tasks) {
    return inspection.isWasteful((double) tasks, (double) needed(inspection, load));
  }

  /** By the high end, since too few reducers do more harm than too many. */
  private static long needed(Inspection inspection, ReduceLoad load) {
    return load.needed(inspection.targets().larger(HiveKey.BYTES_PER_REDUCER), Amount::high);
  }

  private static Finding describe(Inspection inspection, ReduceLoad load) {
    long needed = needed(inspection, load);
    return load.finding(isWasteful(inspection, load, load.tasks().low()))
        .message(
            Names.tasks(inspection.forecast(), load.vertex())
                + " share about "
                + Text.bytes(load.bytes().value())
                + load.keys()
                    .map(keys -> " with " + Text.count(Math.round(keys.value()), "key"))
                    .orElse("")
                + ", where "
                + Text.number(needed)
                + " would do: "
                + load.cause()
                + ".")
        .advice(
            inspection
                .firstThatWorks(
                    Stream.concat(Stream.of(load.undoSizes()), cap(inspection)),
                    load.vertex(),
                    after -> !isWasteful(inspection, load, after))
                .orElseGet(
                    () ->
                        Advice.inPlaceOf(
                            Fix.Reach.REDUCERS,
                            inspection.plan(),
                            "A step in a statement of its own can have its own reducer count.")))
        .cost((double) (load.tasks().value() - needed))
        .build();
  }

  /** The cap holds for every stage, so it leaves room for the hungriest, which must be known. */
  private static Stream<Fix> cap(Inspection inspection) {
    List<Long> needs =
        ReduceLoad.of(inspection, ReduceLoad::isFree)
            .map(load -> Math.min(load.tasks().high(), needed(inspection, load)))
            .collect(toList());
    if (needs.size()
        < inspection.forecast().expected(ReduceVertex.class).filter(ReduceLoad::isFree).count()) {
      return Stream.empty();
    }
    return Stream.of(
        Fix.of(Fix.Reach.REDUCERS, inspection.hive())
            .set(HiveKey.REDUCES, -1)
            .set(HiveKey.MAX_REDUCERS, Collections.max(needs)));
  }
}
