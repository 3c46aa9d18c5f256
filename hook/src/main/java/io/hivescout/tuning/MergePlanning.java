package io.hivescout.tuning;

import static java.util.Arrays.asList;
import static java.util.Collections.emptyMap;
import static java.util.Collections.singletonList;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import io.hivescout.forecast.Forecast;
import io.hivescout.forecast.MergeFlag;
import io.hivescout.forecast.Output;
import io.hivescout.plan.Merge;
import io.hivescout.plan.Plan;
import io.hivescout.plan.Sink;
import io.hivescout.plan.SplitSafety;
import io.hivescout.settings.HiveKey;
import io.hivescout.settings.HiveSettings;
import io.hivescout.settings.Lever;
import java.util.List;
import java.util.Set;

/** Has Hive plan the merge that its settings leave out. Hive still merges only small files. */
public final class MergePlanning {
  private MergePlanning() {}

  /** The flags to switch on while a statement compiles: those that the session left alone. */
  public static List<HiveKey> flags(HiveSettings settings) {
    List<HiveKey> flags =
        settings.text(HiveKey.ENGINE).equals("tez")
            ? singletonList(HiveKey.MERGE_TEZ_FILES)
            : asList(HiveKey.MERGE_MAP_FILES, HiveKey.MERGE_MAPRED_FILES);
    return flags.stream()
        .filter(flag -> !settings.flag(flag) && !settings.isSetBySession(flag))
        .collect(toList());
  }

  /**
   * Whether every merge that the settings would not have planned is harmless. Hive has lost rows
   * merging unions.
   */
  public static boolean isSafe(Plan plan, HiveSettings settings) {
    Set<String> merged = plan.merges().stream().map(Merge::directory).collect(toSet());
    return plan.jobs().stream()
        .flatMap(
            job ->
                job.vertices().stream()
                    .flatMap(vertex -> vertex.ops(Sink.class))
                    .filter(
                        sink -> !settings.flag(MergeFlag.of(plan.engine(), job, sink, settings))))
        .filter(sink -> merged.contains(sink.directory()))
        .allMatch(sink -> SplitSafety.canMerge(sink) && !sink.linked() && !sink.insertOnly());
  }

  /** The merges that are there only by those flags and that may run. */
  public static List<Change> changes(Forecast forecast, List<HiveKey> flags) {
    return forecast.outputs().stream()
        .filter(
            output ->
                output.merging() == Output.Merging.PLANNED && flags.contains(output.mergeFlag()))
        .filter(output -> !output.merge().tasks().isKnown() || output.merge().tasks().high() > 0)
        .map(
            output ->
                Change.of(
                    Lever.MERGE,
                    output.merge().place(),
                    emptyMap(),
                    "off",
                    "on",
                    output.filesWritten().describe("file") + " will be merged if they are small"))
        .collect(toList());
  }
}
