package io.hivescout.rules;

import io.hivescout.listing.DataFile;
import io.hivescout.settings.HiveKey;
import io.hivescout.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** ORC cut by stripe where that reads very many footers, or by block where blocks are huge. */
final class OrcSplitStrategy implements Rule {
  /** Reading this many footers takes about as long as a task. */
  private static final int FOOTERS_PER_TASK = 250;

  @Override
  public String id() {
    return "orc-split-strategy";
  }

  @Override
  public String threshold() {
    return "4";
  }

  @Override
  public Stream<Finding> check(Inspection inspection) {
    return MapLoad.all(inspection)
        .flatMap(
            load ->
                Stream.concat(
                    Streams.of(manyFooters(inspection, load)),
                    Streams.of(hugeBlocks(inspection, load))));
  }

  /** Whether BI leaves pieces far above the split size, and ETL would make many more tasks. */
  static boolean gainsFromStripes(Inspection inspection, MapLoad load) {
    return inspection.overloads(largestBlock(load), inspection.targets().mostPerSplit())
        && (inspection.hasTime() || inspection.mayBlock())
        && strategy(inspection, "ETL").appliedTo(inspection.forecast()).tasks(load.vertex()).low()
            >= 2 * load.tasks().value();
  }

  private static Optional<Finding> manyFooters(Inspection inspection, MapLoad load) {
    List<DataFile> listed = load.splitting().etlFiles();
    if (listed.isEmpty()) {
      return Optional.empty();
    }
    double target = inspection.targets().larger(HiveKey.MAX_SPLIT);
    long small = listed.stream().filter(file -> (double) file.length() <= target).count();
    long footers = small * load.files() / load.splitting().files().size();
    if (!inspection.overloads((double) footers, FOOTERS_PER_TASK)) {
      return Optional.empty();
    }
    boolean isTableProperty =
        load.vertex().inputs().stream()
            .anyMatch(input -> input.layout().settings().containsKey(HiveKey.ORC_STRATEGY.key()));
    Stream<Fix> fixes = isTableProperty ? Stream.empty() : Stream.of(strategy(inspection, "BI"));
    return Optional.of(
        load.finding(inspection.overloads((double) small, FOOTERS_PER_TASK))
            .message(
                "before any task starts, the ETL strategy reads the footers of "
                    + Text.count(footers, "ORC file")
                    + " in "
                    + Names.tables(load.vertex())
                    + ", none of them larger than a split.")
            .advice(
                inspection
                    .firstThatWorks(fixes, load.vertex(), after -> true)
                    .orElseGet(() -> inWords(inspection, "BI")))
            .cost((double) footers / FOOTERS_PER_TASK)
            .build());
  }

  private static Optional<Finding> hugeBlocks(Inspection inspection, MapLoad load) {
    if (!gainsFromStripes(inspection, load)) {
      return Optional.empty();
    }
    double target = inspection.targets().mostPerSplit();
    return Optional.of(
        load.finding(true)
            .message(
                "the BI strategy cuts "
                    + Text.count(load.splitting().biFiles().size(), "ORC file")
                    + " in "
                    + Names.tables(load.vertex())
                    + " by block, not by stripe: "
                    + Names.tasks(inspection.forecast(), load.vertex())
                    + " with pieces of up to "
                    + Text.bytes(largestBlock(load))
                    + " where Hive aims at "
                    + Text.bytes(target)
                    + ".")
            .advice(
                inspection
                    .firstThatWorks(
                        Stream.of(strategy(inspection, "ETL")), load.vertex(), after -> true)
                    .orElseGet(() -> inWords(inspection, "ETL")))
            .cost(largestBlock(load) / target)
            .build());
  }

  private static double largestBlock(MapLoad load) {
    return load.splitting().biFiles().stream()
        .mapToDouble(file -> (double) MapLoad.blockLength(file))
        .max()
        .orElse(0);
  }

  private static Fix strategy(Inspection inspection, String name) {
    return Fix.of(Fix.Reach.SPLITS, inspection.hive()).set(HiveKey.ORC_STRATEGY, name);
  }

  private static Advice inWords(Inspection inspection, String name) {
    return Advice.inPlaceOf(
        Fix.Reach.SPLITS,
        inspection.plan(),
        name + " suits these files; a table property overrides the session's strategy.");
  }
}
