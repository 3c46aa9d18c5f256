package io.hivescout.forecast.split;

import static java.util.Arrays.asList;
import static java.util.Collections.emptyList;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import io.hivescout.listing.Codec;
import io.hivescout.listing.DataFile;
import io.hivescout.plan.Format;
import io.hivescout.plan.Layout;
import io.hivescout.plan.Sample;
import io.hivescout.plan.Scan;
import io.hivescout.plan.Snapshot;
import io.hivescout.settings.HiveKey;
import io.hivescout.settings.HiveSettings;
import io.hivescout.text.Text;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Mirrors {@code CombineHiveInputFormat}: pools, paths that cannot be combined, and samples. */
final class CombinedTasks {
  private final Situation situation;
  private final HiveSettings settings;
  private final CombineLimits limits;
  private final Splitting result;

  CombinedTasks(Situation situation, Splitting result) {
    this.situation = situation;
    this.settings = situation.settings();
    this.limits = CombineLimits.of(settings);
    this.result = result;
  }

  void plan() {
    boolean doingAcid = !settings.text(HiveKey.DOING_ACID).isEmpty();
    Map<Boolean, List<Source>> byKind =
        situation.sources().stream()
            .collect(Collectors.partitioningBy(source -> staysApart(source, doingAcid)));
    List<Source> apart = byKind.getOrDefault(true, emptyList());
    List<Source> combinable = byKind.getOrDefault(false, emptyList());
    if (!apart.isEmpty()) {
      result.explain("transactional reads are not combined");
      RawSplits raw = new RawSplits(situation, settings, result);
      raw.addAsTasks(raw.byDirectoryGroup(apart, situation.requestedSplits()));
    }
    if (combinable.isEmpty()) {
      return;
    }
    if (limits.conflict()) {
      result.refuse(
          "Hadoop will fail the job: split sizes must be per node <= per rack <= maximum");
      return;
    }
    combine(combinable);
  }

  private static boolean staysApart(Source source, boolean doingAcid) {
    Layout layout = source.layout();
    return layout.snapshot().filter(s -> s.deltas() == Snapshot.Deltas.INSERT_ONLY).isPresent()
        || (layout.format() == Format.ORC
            && (doingAcid || TransactionalFiles.hasParts(source.contents())));
  }

  private void combine(List<Source> sources) {
    Map<List<Object>, List<Source>> pools =
        sources.stream().collect(groupingBy(this::poolKey, LinkedHashMap::new, toList()));
    Map<List<String>, List<Long>> byAliases = new LinkedHashMap<>();
    int filesBefore = result.files().size();
    for (List<Source> pool : pools.values()) {
      byAliases
          .computeIfAbsent(pool.get(0).input().aliases(), aliases -> new ArrayList<>())
          .addAll(splitPool(pool));
    }
    int files = result.files().size() - filesBefore;
    if (files > 0) {
      result.explain(describe(Math.round(files * situation.scale()), pools.size()));
    }
    byAliases.forEach((aliases, splits) -> add(sampled(aliases, splits)));
    if (pools.size() > 1 && areNested(sources)) {
      result.doubt("one input lies inside another", pools.size(), pools.size());
    }
  }

  private String describe(long files, int pools) {
    return Text.count(files, "file")
        + (result.wholeFiles().size() == result.files().size() ? " kept whole and" : "")
        + (limits.max() == 0
            ? " combined with no maximum"
            : " combined up to " + Text.bytes((double) limits.max()))
        + (pools > 1 ? " in " + Text.count(pools, "pool") : "");
  }

  private List<Object> poolKey(Source source) {
    return situation.vertex().canSpanDirectories()
        ? asList(source.input().aliases(), source.layout().formatClass(), source.layout().serde())
        : asList(source.input().aliases(), source.input().path());
  }

  private List<Long> splitPool(List<Source> sources) {
    boolean recursive = settings.flag(HiveKey.RECURSIVE);
    CombinePool pool = new CombinePool(limits);
    for (Source source : sources) {
      boolean keepsEmptyFiles = source.input().path().startsWith("nullscan:");
      for (DataFile file : source.contents().visibleFiles(recursive)) {
        if (file.length() > 0 || keepsEmptyFiles) {
          pool.add(situation.placed(file, result));
          result.files().add(file);
          if (file.codec() == Codec.UNSPLITTABLE) {
            result.wholeFiles().add(file);
          }
        }
      }
    }
    List<Long> splits = pool.splits();
    noteDoubts(pool, splits, sources);
    return splits;
  }

  private void noteDoubts(CombinePool pool, List<Long> splits, List<Source> sources) {
    int count = splits.size();
    double margin = 1 + Math.sqrt(count) / 4;
    List<List<Long>> alternatives = pool.alternatives();
    int fewest = alternatives.stream().mapToInt(List::size).reduce(count, Math::min);
    int most = alternatives.stream().mapToInt(List::size).reduce(count, Math::max);
    boolean orderMatters =
        !alternatives.isEmpty() && sampleOf(sources.get(0).input().aliases()).isPresent();
    if (!pool.areAlternativesComplete() || orderMatters) {
      result.doubt(
          "depends on the order of replicas", count - fewest + margin, most - count + margin);
    } else if (fewest != most) {
      result.doubt("depends on the order of replicas", count - fewest, most - count);
    } else if (pool.isReplicating()) {
      result.doubt("some blocks are still being replicated", margin, margin);
    } else if (sources.size() > 1
        && settings.number(HiveKey.LISTING_THREADS) > 1
        && (splits.stream().anyMatch(limits::isFull) || count > 1)) {
      result.doubt("Hive lists in parallel, so the order of files varies", margin, margin);
    }
  }

  private Optional<Sample> sampleOf(List<String> aliases) {
    return Optional.ofNullable(situation.vertex().scans().get(aliases.get(0)))
        .filter(scan -> aliases.size() == 1)
        .flatMap(Scan::sample);
  }

  /** TABLESAMPLE keeps splits from a seeded position until they reach its target. */
  private List<Long> sampled(List<String> aliases, List<Long> splits) {
    Optional<Sample> sample = sampleOf(aliases);
    if (!sample.isPresent() || splits.isEmpty()) {
      return splits;
    }
    long left = sample.get().target(splits.stream().mapToLong(size -> size).sum());
    List<Long> kept = new ArrayList<>();
    do {
      long size = splits.get(Math.floorMod(sample.get().seed() + kept.size(), splits.size()));
      kept.add(Math.min(size, left));
      left -= size;
    } while (left > 0 && kept.size() < splits.size());
    result.explain(
        "TABLESAMPLE keeps "
            + Text.number(kept.size())
            + " of "
            + Text.count(splits.size(), "split"));
    return kept;
  }

  /** More input makes more full splits, but each host still has one leftover at most. */
  private void add(List<Long> splits) {
    result.taskBytes().addAll(splits);
    if (situation.scale() > 1 && limits.max() > 0) {
      double bytes = splits.stream().mapToLong(size -> size).sum();
      double fullSize =
          splits.stream()
              .filter(limits::isFull)
              .mapToLong(size -> size)
              .average()
              .orElse((double) limits.max());
      result.addUnseenTasks((situation.scale() - 1) * bytes / fullSize);
    }
  }

  private static boolean areNested(List<Source> sources) {
    Set<String> paths = sources.stream().map(source -> source.input().path()).collect(toSet());
    return sources.stream()
        .filter(source -> !source.contents().visibleChildren().isEmpty())
        .map(source -> source.input().path() + "/")
        .limit(100)
        .anyMatch(parent -> paths.stream().anyMatch(path -> path.startsWith(parent)));
  }
}
