package io.hivescout.rules;

import io.hivescout.forecast.Amount;
import io.hivescout.forecast.Basis;
import io.hivescout.forecast.Count;
import io.hivescout.forecast.Forecast;
import io.hivescout.forecast.Output;
import io.hivescout.plan.Expr;
import io.hivescout.plan.Lineage;
import io.hivescout.plan.Shuffle;
import io.hivescout.plan.Sink;
import io.hivescout.plan.SplitSafety;
import io.hivescout.settings.HiveKey;
import io.hivescout.settings.HiveSettings;
import java.util.List;
import java.util.Optional;

/** What the rules share about writing dynamic partitions. */
final class DynamicInsert {
  private DynamicInsert() {}

  static List<Expr> columns(Sink sink) {
    return Expr.references(sink.dynamicColumns());
  }

  /** Whether the number of partitions rests on more than a guess. */
  static boolean isCounted(Forecast forecast, Output output) {
    return output.sink().dynamicColumns().isEmpty()
        || output.basis() == Basis.HISTORY
        || forecast.data().isCounted(output.sink(), columns(output.sink()));
  }

  /** The shuffle that sends all rows of a partition to one writer, if there is one. */
  static Optional<Shuffle> gatheringShuffle(Sink sink) {
    return Lineage.gathersPartitions(sink) ? Lineage.shuffleBefore(sink) : Optional.empty();
  }

  /** Has Hive give each partition to one writer. */
  static Fix sorting(Inspection inspection) {
    return sorting(inspection, true);
  }

  /**
   * Lets the senders of Hive's own sort write instead, if they are several and their files stay
   * within its limits. Hive's sort takes the place of a DISTRIBUTE BY, which would come back.
   */
  static Optional<Advice> withoutSorting(Inspection inspection, Sink sink, Shuffle shuffle) {
    Forecast forecast = inspection.forecast();
    HiveSettings hive = inspection.hive();
    Optional<Count> writers =
        forecast
            .vertex(shuffle.place())
            .map(forecast::tasks)
            .filter(count -> count.isKnown() && count.value() > 1);
    Optional<Amount> partitions = forecast.output(sink).partitions();
    if (forecast.plan().hasDistributeBy()
        || shuffle.keys().isEmpty()
        || !SplitSafety.canMerge(sink)
        || !writers.isPresent()
        || !partitions.isPresent()
        || partitions.get().high() > (double) hive.number(HiveKey.MAX_PARTITIONS_PER_TASK)
        || partitions.get().high() * (double) writers.get().high()
            > (double) hive.number(HiveKey.MAX_CREATED_FILES)) {
      return Optional.empty();
    }
    return sorting(inspection, false).ifItSuits(forecast, writers.get().describe("writer"));
  }

  /** Hive 4 replaced the switch with a threshold, at which 1 is always and -1 is never. */
  private static Fix sorting(Inspection inspection, boolean on) {
    Fix fix = Fix.of(Fix.Reach.PLAN, inspection.hive());
    return inspection.plan().release().major() >= 4
        ? fix.set(HiveKey.SORT_DYNAMIC_THRESHOLD, on ? 1 : -1)
        : fix.set(HiveKey.SORT_DYNAMIC, on);
  }
}
