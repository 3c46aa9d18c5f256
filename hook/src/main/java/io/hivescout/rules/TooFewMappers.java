package io.hivescout.rules;

import io.hivescout.forecast.split.Method;
import io.hivescout.listing.DataFile;
import io.hivescout.settings.HiveKey;
import io.hivescout.text.Text;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;

/** Input that could be split, read in pieces far larger than Hive or the user intends. */
final class TooFewMappers implements Rule {
  /** Whole blocks can at most double a split, so a sixteenth of the threshold applies to them. */
  private static final double OVERSHOOT_SHARE = 1.0 / 16;

  @Override
  public String id() {
    return "too-few-mappers";
  }

  @Override
  public String threshold() {
    return "4";
  }

  @Override
  public Stream<Finding> check(Inspection inspection) {
    return Streams.present(
        MapLoad.all(inspection).filter(load -> load.tasks().value() > 0),
        load ->
            isOverloaded(inspection, load, load.tasks().value())
                ? overloaded(inspection, load)
                : overshot(inspection, load));
  }

  private static boolean isOverloaded(Inspection inspection, MapLoad load, long tasks) {
    return inspection.overloads(perTask(load, tasks), inspection.targets().mostPerMapper());
  }

  /** By what the tasks read, which leaves out hidden files and whatever a sample drops. */
  private static double perTask(MapLoad load, long tasks) {
    double average =
        load.splitting().taskBytes().stream().mapToLong(Long::longValue).average().orElse(0);
    return average * (double) load.tasks().value() / (double) Math.max(1, tasks);
  }

  private static Optional<Finding> overloaded(Inspection inspection, MapLoad load) {
    double target = inspection.targets().mostPerMapper();
    if (load.splitting().wholeFiles().stream()
            .anyMatch(file -> inspection.overloads((double) file.length(), target))
        || OrcSplitStrategy.gainsFromStripes(inspection, load)) {
      return Optional.empty();
    }
    long tasks = load.tasks().value();
    Fix undo = load.undoSizes();
    Fix keep = Fix.of(Fix.Reach.SPLITS, inspection.hive());
    long needed = Targets.needed(load.bytes().value(), target);
    Stream<Fix> fixes =
        inspection.isOnTez()
            ? Stream.of(
                undo, keep.set(HiveKey.TEZ_SPLIT_COUNT, 0), keep.set(HiveKey.TEZ_WAVES, needed))
            : Stream.of(
                undo,
                keep.set(HiveKey.INPUT_FORMAT, Method.COMBINE.className())
                    .set(HiveKey.MAX_SPLIT, (long) target));
    return Optional.of(
        load.finding(isOverloaded(inspection, load, load.tasks().high()))
            .message(
                Text.bytes(load.bytes().value())
                    + " of "
                    + Names.tables(load.vertex())
                    + " goes to "
                    + Names.tasks(inspection.forecast(), load.vertex())
                    + ", "
                    + Text.bytes(perTask(load, tasks))
                    + " each where Hive aims at "
                    + Text.bytes(target)
                    + ": "
                    + load.tasks().why()
                    + ".")
            .advice(
                inspection
                    .firstThatWorks(
                        fixes, load.vertex(), after -> !isOverloaded(inspection, load, after))
                    .orElseGet(() -> inWords(inspection)))
            .cost((double) (needed - tasks))
            .build());
  }

  /** Combine closes a split only once it has reached the maximum, and adds whole blocks. */
  private static Optional<Finding> overshot(Inspection inspection, MapLoad load) {
    long tasks = load.tasks().value();
    if (!load.isCombined() || !inspection.hive().isSetBySession(HiveKey.MAX_SPLIT)) {
      return Optional.empty();
    }
    long max = inspection.forecast().settings(load.vertex()).number(HiveKey.MAX_SPLIT);
    Optional<DataFile> largest =
        load.splitting().files().stream().max(Comparator.comparingLong(DataFile::length));
    long block =
        largest
            .filter(file -> file.length() > MapLoad.blockLength(file))
            .map(MapLoad::blockLength)
            .orElse(0L);
    if (block <= 0 || block >= max || !load.splitting().wholeFiles().isEmpty()) {
      return Optional.empty();
    }
    long split = Targets.needed((double) max, (double) block) * block;
    long expected = Targets.needed(load.bytes().value(), (double) max);
    if (split <= max * (1 + inspection.threshold() * OVERSHOOT_SHARE) || expected <= tasks + 1) {
      return Optional.empty();
    }
    Fix wholeBlocks =
        Fix.of(Fix.Reach.SPLITS, inspection.hive()).set(HiveKey.MAX_SPLIT, split - block);
    return Optional.of(
        load.finding(expected > load.tasks().high() + 1)
            .message(
                HiveKey.MAX_SPLIT.key()
                    + " is "
                    + Text.bytes((double) max)
                    + ", but whole blocks of "
                    + Text.bytes((double) block)
                    + " are added until a split passes it, so splits hold "
                    + Text.bytes((double) split)
                    + ": "
                    + Names.tasks(inspection.forecast(), load.vertex())
                    + ", not "
                    + Text.number(expected)
                    + ".")
            .advice(
                inspection
                    .firstThatWorks(Stream.of(wholeBlocks), load.vertex(), after -> after > tasks)
                    .orElseGet(() -> inWords(inspection)))
            .cost((double) (expected - tasks))
            .build());
  }

  private static Advice inWords(Inspection inspection) {
    return Advice.inPlaceOf(
        Fix.Reach.SPLITS, inspection.plan(), "More mappers need smaller splits, files or blocks.");
  }
}
