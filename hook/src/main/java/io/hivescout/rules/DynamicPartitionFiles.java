package io.hivescout.rules;

import static java.util.Arrays.asList;

import io.hivescout.forecast.Amount;
import io.hivescout.forecast.Count;
import io.hivescout.forecast.Forecast;
import io.hivescout.forecast.Output;
import io.hivescout.plan.Sink;
import io.hivescout.settings.HiveKey;
import io.hivescout.text.Text;
import java.util.Optional;
import java.util.stream.Stream;

/** A dynamic insert that Hive will kill half-way, for its files or its partitions. */
final class DynamicPartitionFiles implements Rule {
  @Override
  public String id() {
    return "dynamic-partition-files";
  }

  @Override
  public String threshold() {
    return "1";
  }

  @Override
  public Stream<Finding> check(Inspection inspection) {
    Forecast forecast = inspection.forecast();
    if (inspection.plan().ops(Sink.class).allMatch(sink -> sink.dynamicColumns().isEmpty())) {
      return Stream.empty();
    }
    return Streams.present(
        forecast.outputs().stream()
            .filter(
                output ->
                    !output.sink().dynamicColumns().isEmpty() && output.filesWritten().isKnown()),
        output -> output.partitions().flatMap(count -> judge(inspection, output, count)));
  }

  private static Optional<Finding> judge(Inspection inspection, Output output, Amount partitions) {
    Count files = output.filesWritten();
    double mostFiles = inspection.targets().smaller(HiveKey.MAX_CREATED_FILES);
    if (!DynamicInsert.isCounted(inspection.forecast(), output)) {
      return uncounted(inspection, output, mostFiles);
    }
    String writing = Names.about(partitions.value(), "partition") + " of " + output.sink().target();
    // A rough count of the partitions must not hide that the job may die.
    long feared =
        inspection.plan().release().countsDistinctRoughly()
            ? Math.min(files.high(), 2 * files.value())
            : files.value();
    if (inspection.overloads((double) feared, mostFiles)) {
      return finding(
          inspection,
          output,
          inspection.overloads((double) files.low(), mostFiles),
          output.writers().describe("writer")
              + " x "
              + writing
              + " is up to "
              + Text.count(files.high(), "file")
              + limit(inspection, HiveKey.MAX_CREATED_FILES),
          fewerFiles(inspection, output, partitions));
    }
    double most = (double) inspection.hive().number(HiveKey.MAX_PARTITIONS);
    if (inspection.overloads(partitions.value(), most)) {
      return finding(
          inspection,
          output,
          inspection.overloads(partitions.low(), most),
          writing + " are written" + limit(inspection, HiveKey.MAX_PARTITIONS),
          higherLimits(inspection, partitions));
    }
    // A task checks its count before it adds a partition, so it gets one more than the limit.
    double mostPerTask = (double) inspection.hive().number(HiveKey.MAX_PARTITIONS_PER_TASK) + 1;
    double perTask =
        Math.min(
            partitions.value(),
            (double) files.value() / (double) Math.max(1, output.writers().value()));
    if (inspection.overloads(perTask, mostPerTask)) {
      return finding(
          inspection,
          output,
          inspection.overloads(
              partitions.low() / (double) Math.max(1, output.writers().high()), mostPerTask),
          "each writer meets "
              + Names.about(perTask, "partition")
              + " of "
              + output.sink().target()
              + limit(inspection, HiveKey.MAX_PARTITIONS_PER_TASK),
          higherLimits(inspection, partitions));
    }
    return Optional.empty();
  }

  /** Without statistics, speaks only if a number of partitions that Hive allows would be fatal. */
  private static Optional<Finding> uncounted(
      Inspection inspection, Output output, double mostFiles) {
    long fatal =
        (long) (mostFiles * inspection.threshold()) / Math.max(1, output.writers().value());
    if (!inspection.overloads((double) output.filesWritten().value(), mostFiles)
        || fatal >= inspection.hive().number(HiveKey.MAX_PARTITIONS_PER_TASK)) {
      return Optional.empty();
    }
    return finding(
        inspection,
        output,
        inspection.overloads((double) output.filesWritten().low(), mostFiles),
        output.writers().describe("writer")
            + " make too many files if each meets more than "
            + Text.count(fatal, "partition")
            + " of "
            + output.sink().target()
            + ", which no statistics count"
            + limit(inspection, HiveKey.MAX_CREATED_FILES),
        sorted(
            inspection, output, DynamicInsert.sorting(inspection), "one file for each partition"));
  }

  private static String limit(Inspection inspection, HiveKey key) {
    long own = inspection.hive().number(key);
    long server = inspection.hive().onServer(key).number(key);
    return (key == HiveKey.MAX_CREATED_FILES && server < own
            ? "; the server's limit is " + Text.number(server)
            : "; Hive kills the job beyond " + Text.number(own))
        + " ("
        + key.key()
        + ").";
  }

  private static Advice fewerFiles(Inspection inspection, Output output, Amount partitions) {
    return sorted(
        inspection,
        output,
        allowing(DynamicInsert.sorting(inspection), inspection, partitions),
        Names.about(partitions.value(), "file"));
  }

  private static Advice sorted(Inspection inspection, Output output, Fix fix, String result) {
    Sink sink = output.sink();
    if (sink.buckets() > 0 || DynamicInsert.gatheringShuffle(sink).isPresent()) {
      return Advice.inWords("Load fewer partitions in each statement.");
    }
    return fix.ifItSuits(inspection.forecast(), result)
        .filter(advice -> Fix.Reach.MERGES.isSafe(inspection.plan()) || sink.transactional())
        .filter(advice -> !DynamicInsert.sorting(inspection).isEmpty())
        .orElseGet(
            () ->
                Advice.inWords(
                    "DISTRIBUTE BY the partition columns, or load fewer partitions in each"
                        + " statement."));
  }

  private static Advice higherLimits(Inspection inspection, Amount partitions) {
    return allowing(Fix.of(Fix.Reach.LIMITS, inspection.hive()), inspection, partitions)
        .ifItSuits(inspection.forecast(), Names.about(partitions.value(), "partition"))
        .orElseGet(() -> Advice.inWords("Load fewer partitions in each statement."));
  }

  /** Raises the limits on partitions as far as needed; one task may meet them all. */
  private static Fix allowing(Fix fix, Inspection inspection, Amount partitions) {
    long most = (long) Math.ceil(Math.min(partitions.high(), 2 * partitions.value()));
    Fix raised = fix;
    for (HiveKey key : asList(HiveKey.MAX_PARTITIONS, HiveKey.MAX_PARTITIONS_PER_TASK)) {
      raised = inspection.hive().number(key) < most ? raised.set(key, most) : raised;
    }
    return raised;
  }

  private static Optional<Finding> finding(
      Inspection inspection, Output output, boolean certain, String message, Advice advice) {
    return Optional.of(
        inspection
            .finding(certain)
            .stage(output.stage())
            .message(message)
            .advice(advice)
            .cost(Finding.FATAL)
            .build());
  }
}
