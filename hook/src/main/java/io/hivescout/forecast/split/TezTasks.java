package io.hivescout.forecast.split;

import static java.util.Collections.singletonList;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toSet;

import io.hivescout.plan.Engine;
import io.hivescout.plan.MapVertex;
import io.hivescout.plan.Scan;
import io.hivescout.settings.HiveKey;
import io.hivescout.settings.HiveSettings;
import io.hivescout.text.Text;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/**
 * Mirrors {@code HiveSplitGenerator} and {@code CustomPartitionVertex}: raw splits, then groups.
 */
final class TezTasks {
  private static final Comparator<Split> BY_POSITION =
      Comparator.<Split, String>comparing(split -> split.file().directory())
          .thenComparing(split -> split.file().name())
          .thenComparingLong(Split::offset);
  private static final Comparator<Split> LONGEST_FIRST =
      Comparator.comparingLong(Split::length).reversed().thenComparing(BY_POSITION);

  /** Grouping by host leaves part-filled groups: about this share more or fewer. */
  private static final double LOCALITY_MARGIN = 0.2;

  private final Situation situation;
  private final HiveSettings settings;
  private final Splitting result;
  private final TezGrouping grouping;
  private final float waves;

  TezTasks(Situation situation, Splitting result) {
    this.situation = situation;
    this.settings = situation.settings();
    this.result = result;
    this.grouping = new TezGrouping(settings);
    this.waves = settings.fraction(HiveKey.TEZ_WAVES);
  }

  static boolean applyTo(Situation situation) {
    return situation.engine() == Engine.TEZ
        && (situation.vertex().bucketRouting() != MapVertex.BucketRouting.NONE
            || (situation.method().equals(Optional.of(Method.PER_FILE))
                && situation.settings().flag(HiveKey.TEZ_SPLITS_IN_AM)));
  }

  void plan() {
    if (grouping.conflict()) {
      result.refuse(
          "Tez will fail the vertex: grouping needs 0 < min-size <= max-size, by length or count");
    } else if (situation.vertex().bucketRouting() == MapVertex.BucketRouting.NONE) {
      planFreely();
    } else {
      planByBucket();
    }
    if (situation.vertex().scans().values().stream().anyMatch(Scan::isPrunedAtRunTime)) {
      long tasks = result.tasks();
      result.doubt(
          "partitions are pruned at run time",
          (double) tasks,
          Math.min(tasks / 2.0, (double) (result.rawSplits() - tasks)));
    }
  }

  private void planFreely() {
    HiveSettings adjusted =
        settings.number(HiveKey.MIN_SPLIT) > 1
            ? settings
            : settings.with(
                HiveKey.MIN_SPLIT,
                Math.min(
                    settings.number(HiveKey.BLOCK_SIZE) / 2,
                    settings.number(HiveKey.TEZ_MIN_GROUP)));
    long requested =
        situation.release().truncatesWaves()
            ? situation.slots() * (int) waves
            : (long) (situation.slots() * waves);
    RawSplits raw = new RawSplits(situation, adjusted, result);
    List<Split> splits = raw.byDirectoryGroup(situation.sources(), requested);
    Set<Integer> buckets =
        situation.vertex().scans().values().stream()
            .flatMap(scan -> scan.buckets().stream())
            .collect(toSet());
    if (!buckets.isEmpty()) {
      splits.removeIf(
          split -> Buckets.of(split.file()) >= 0 && !buckets.contains(Buckets.of(split.file())));
    }
    splits.sort(LONGEST_FIRST);
    result.addRawSplits(Math.round(splits.size() * situation.scale()));
    result.addTasks(group(runs(splits, raw::schemaOf), waves, raw.hasRoughWeights()));
    explain();
  }

  /** Each bucket is grouped as if it had the cluster to itself; a sort-merge join groups twice. */
  private void planByBucket() {
    RawSplits raw = new RawSplits(situation, settings, result);
    List<Split> splits =
        situation.method().equals(Optional.of(Method.BUCKETIZED))
            ? raw.oneForEachFile(situation.sources())
            : raw.byDirectoryGroup(situation.sources(), situation.requestedSplits());
    splits.sort(BY_POSITION);
    result.addRawSplits(Math.round(splits.size() * situation.scale()));
    Collection<List<Split>> buckets =
        splits.stream().collect(groupingBy(split -> Buckets.of(split.file()))).values();
    for (List<Split> bucket : buckets) {
      if (situation.vertex().bucketRouting() == MapVertex.BucketRouting.MAP_JOIN) {
        result.addTasks(group(runs(bucket, raw::schemaOf), waves, true));
      } else {
        List<Split> byFile = group(runs(bucket, split -> split.file().path()), waves, true);
        result.addTasks(
            group(singletonList(byFile), settings.fraction(HiveKey.TEZ_SMB_WAVES), true));
      }
    }
    result.explain("grouped within each of " + Text.count(buckets.size(), "bucket"));
    result.doubt("the join's bucket count settles the rest", 0, 0);
  }

  /** A new run starts wherever the key changes, even to one that was seen before. */
  private static List<List<Split>> runs(List<Split> splits, Function<Split, String> key) {
    List<List<Split>> runs = new ArrayList<>();
    String previous = null;
    for (Split split : splits) {
      String current = key.apply(split);
      if (!current.equals(previous)) {
        runs.add(new ArrayList<>());
      }
      runs.get(runs.size() - 1).add(split);
      previous = current;
    }
    return runs;
  }

  /** The runs share the slots by their length. */
  private List<Split> group(List<List<Split>> runs, float waves, boolean roughWeights) {
    long total = runs.stream().mapToLong(TezTasks::length).sum();
    List<Split> groups = new ArrayList<>();
    for (List<Split> run : runs) {
      long share = total == 0 ? 0 : (long) (situation.slots() * waves * length(run) / total);
      long weight = TezGrouping.weight(run);
      long wanted = grouping.wanted(weight * situation.scale(), Math.max(1, share));
      if (situation.scale() > 1) {
        result.addUnseenTasks(Math.min((double) wanted, run.size() * situation.scale()));
        continue;
      }
      List<Split> made = grouping.group(run, wanted);
      groups.addAll(made);
      if (!situation.areSlotsKnown() && grouping.dependsOnSlots(weight, run.size())) {
        result.doubt("depends on free slots, taken as " + Text.number(situation.slots()), 0, 0);
      }
      if (wanted < run.size() && !TezGrouping.areInOnePlace(run)) {
        doubtGroups("groups follow block placement", made.size(), run.size());
      } else if (roughWeights && run.size() > 1 && dependsOnWeights(run, weight, share, wanted)) {
        doubtGroups("Tez may weigh the splits otherwise", made.size(), run.size());
      }
    }
    return groups;
  }

  /** One group takes everything, and enough groups take one split each, whatever they weigh. */
  private boolean dependsOnWeights(List<Split> run, long weight, long share, long wanted) {
    long least = grouping.wanted(weight / 8.0, Math.max(1, share));
    long most = grouping.wanted(weight * 8.0, Math.max(1, share));
    return Math.min(least, wanted) < run.size() && Math.max(most, wanted) > 1;
  }

  private void doubtGroups(String reason, int groups, int splits) {
    double margin = Math.max(1, groups * LOCALITY_MARGIN);
    result.doubt(reason, Math.min(margin, groups - 1), Math.min(margin, splits - groups));
  }

  private void explain() {
    if (result.tasks() < result.rawSplits()) {
      result.explainInstead(
          Text.count(result.rawSplits(), "split")
              + " grouped "
              + (settings.number(HiveKey.TEZ_SPLIT_COUNT) > 0
                  ? "by " + HiveKey.TEZ_SPLIT_COUNT.key()
                  : "into "
                      + Text.bytes((double) settings.number(HiveKey.TEZ_MIN_GROUP))
                      + " to "
                      + Text.bytes((double) settings.number(HiveKey.TEZ_MAX_GROUP))
                      + (situation.areSlotsKnown()
                          ? " for " + Text.count(situation.slots(), "slot")
                          : "")));
    }
  }

  private static long length(List<Split> splits) {
    return splits.stream().mapToLong(Split::length).sum();
  }
}
