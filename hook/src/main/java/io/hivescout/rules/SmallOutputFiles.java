package io.hivescout.rules;

import static java.util.Arrays.asList;

import io.hivescout.forecast.Amount;
import io.hivescout.forecast.Output;
import io.hivescout.plan.Format;
import io.hivescout.plan.Sink;
import io.hivescout.settings.HiveKey;
import io.hivescout.text.Text;
import java.util.Optional;
import java.util.stream.Stream;

/** Many small files left behind, which every later reader pays for. */
final class SmallOutputFiles implements Rule {
  @Override
  public String id() {
    return "small-output-files";
  }

  @Override
  public String threshold() {
    return "4";
  }

  @Override
  public Stream<Finding> check(Inspection inspection) {
    if (inspection.plan().ops(Sink.class).noneMatch(Sink::isLasting)) {
      return Stream.empty();
    }
    return Streams.present(
        inspection.forecast().outputs().stream()
            .filter(output -> output.files().isKnown() && output.sink().format() != Format.FOREIGN),
        output -> judge(inspection, output));
  }

  private static Optional<Finding> judge(Inspection inspection, Output output) {
    if (!output.bytes().isPresent() || !output.partitions().isPresent()) {
      return Optional.empty();
    }
    Amount bytes = output.bytes().get();
    boolean counted = DynamicInsert.isCounted(inspection.forecast(), output);
    long files = counted ? output.files().value() : output.files().low();
    double directories = counted ? output.partitions().get().value() : 1;
    if (!areSmall(inspection, files, directories, bytes.value())) {
      return Optional.empty();
    }
    return Optional.of(
        inspection
            .finding(
                areSmall(
                    inspection,
                    output.files().low(),
                    output.partitions().get().high(),
                    bytes.high()))
            .stage(output.stage())
            .message(
                (counted ? output.files().describe("file") : Text.number(files) + " or more files")
                    + " of about "
                    + Text.bytes(bytes.value() / (double) files)
                    + " will be left in "
                    + (output.sink().purpose() == Sink.Purpose.TABLE ? "" : "the ")
                    + output.sink().target()
                    + "; no merge: "
                    + output.merge().tasks().why()
                    + ".")
            .advice(advice(inspection, output))
            .cost((double) files - directories)
            .build());
  }

  private static boolean areSmall(
      Inspection inspection, long files, double directories, double bytes) {
    Targets targets = inspection.targets();
    return bytes < (double) files * targets.larger(HiveKey.MERGE_AVERAGE)
        && inspection.isWasteful(
            (double) files,
            Math.max(
                directories, (double) Targets.needed(bytes, targets.larger(HiveKey.MERGE_TARGET))));
  }

  private static Advice advice(Inspection inspection, Output output) {
    Sink sink = output.sink();
    if (sink.transactional()) {
      return Advice.inWords("Compact the table afterwards with ALTER TABLE ... COMPACT 'major'.");
    }
    if (sink.buckets() > 0) {
      return Advice.inWords("Each bucket is a file: this much data needs fewer buckets.");
    }
    Fix merge = Fix.of(Fix.Reach.MERGES, inspection.hive()).set(output.mergeFlag(), true);
    Stream<Fix> fixes =
        output.merging() == Output.Merging.IMPOSSIBLE
            ? Stream.empty()
            : Stream.of(merge, merge.undo(asList(HiveKey.MERGE_AVERAGE, HiveKey.MERGE_TARGET)));
    return inspection
        .firstThatWorks(
            fixes,
            after -> after.output(sink).files(),
            "file",
            after -> 2 * after <= output.files().value())
        .orElseGet(
            () ->
                Advice.inPlaceOf(
                    Fix.Reach.MERGES, inspection.plan(), "Fewer writers leave fewer files."));
  }
}
