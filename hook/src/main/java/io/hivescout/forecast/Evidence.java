package io.hivescout.forecast;

import static java.util.Collections.emptyMap;
import static java.util.stream.Collectors.toList;

import io.hivescout.forecast.split.CombineLimits;
import io.hivescout.forecast.split.Method;
import io.hivescout.listing.Storage;
import io.hivescout.plan.ColumnStatistics;
import io.hivescout.plan.Engine;
import io.hivescout.plan.Format;
import io.hivescout.plan.Input;
import io.hivescout.plan.MapVertex;
import io.hivescout.plan.Plan;
import io.hivescout.plan.Scan;
import io.hivescout.plan.Sink;
import io.hivescout.plan.Statistics;
import io.hivescout.settings.HiveKey;
import io.hivescout.settings.HiveSettings;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;

/** What is known of a plan's data and cluster. Every what-if of a statement shares one. */
public final class Evidence {
  private final Plan plan;
  private final Storage storage;
  private final Statistics statistics;
  private final Cluster cluster;
  private final Map<Scan, Optional<Extent>> extents = new HashMap<>();
  private final List<Input> existing;
  private final Optional<Extent> total;
  private final boolean small;

  private Evidence(
      Plan plan,
      HiveSettings settings,
      Storage storage,
      Statistics statistics,
      OptionalLong statedSlots) {
    this.plan = plan;
    this.storage = storage;
    this.statistics = statistics;
    List<List<Input>> byScan = existingInputs(plan);
    Map<String, Input> byPath = new LinkedHashMap<>();
    inFairOrder(byScan).forEach(input -> byPath.putIfAbsent(input.path(), input));
    this.existing = new ArrayList<>(byPath.values());
    storage.list(
        existing.stream()
            .filter(input -> input.layout().format() != Format.FOREIGN)
            .map(Input::path)
            .collect(toList()),
        placedPaths(plan, settings)::contains);
    this.total = Extent.of(existing, storage);
    this.cluster = new Cluster(existing, storage, statedSlots);
    long target =
        Math.min(settings.number(HiveKey.BYTES_PER_REDUCER), smallestSplitTarget(plan, settings));
    this.small = total.filter(extent -> extent.bytes().high() <= target).isPresent();
  }

  /** Lists the plan's inputs, each once, within whatever time the storage allows. */
  public static Evidence gather(
      Plan plan,
      HiveSettings settings,
      Storage storage,
      Statistics statistics,
      OptionalLong statedSlots) {
    return new Evidence(plan, settings, storage, statistics, statedSlots);
  }

  /** Everything that the statement reads from tables, each path once. */
  public Optional<Extent> total() {
    return total;
  }

  /** The paths behind {@link #total}. */
  public List<Input> inputs() {
    return existing;
  }

  /** Whether the whole input is no more than Hive would give one task. */
  public boolean isSmall() {
    return small;
  }

  /** What a scan reads from files that exist. */
  public Optional<Extent> extent(Scan scan) {
    return extents.computeIfAbsent(
        scan,
        s ->
            Extent.of(
                s.paths().stream().filter(input -> !input.isPending()).collect(toList()), storage));
  }

  /** The metastore is not troubled for a small job, unless it may write too many partitions. */
  public Map<String, ColumnStatistics> statistics(Scan scan) {
    boolean matter =
        !small || plan.ops(Sink.class).anyMatch(sink -> !sink.dynamicColumns().isEmpty());
    return matter && extent(scan).isPresent() ? statistics.of(scan) : emptyMap();
  }

  /** Asks the metastore, so it is for large scans only. */
  public boolean readsEveryPartition(Scan scan) {
    return statistics.readsEveryPartition(scan);
  }

  /**
   * Whether every input format finds the same files. Unless listing is recursive, they differ on
   * subdirectories: Combine passes over them, and ORC before Hive 4 does not.
   */
  public boolean isListedAlikeByAllFormats(MapVertex vertex, HiveSettings settings) {
    return settings.flag(HiveKey.RECURSIVE)
        || vertex.inputs().stream()
            .allMatch(
                input ->
                    input.isPending()
                        || storage
                            .contents(input.path())
                            .filter(contents -> contents.visibleChildren().isEmpty())
                            .isPresent());
  }

  public Storage storage() {
    return storage;
  }

  /** Whether the user may not see some input, whose size Hive's statistics would give away. */
  boolean isAnyWithheld() {
    return !total.isPresent() && existing.stream().map(Input::path).anyMatch(storage::isWithheld);
  }

  Plan plan() {
    return plan;
  }

  Cluster cluster() {
    return cluster;
  }

  private static long smallestSplitTarget(Plan plan, HiveSettings settings) {
    long split =
        plan.engine() == Engine.TEZ
            ? settings.number(HiveKey.TEZ_MAX_GROUP)
            : CombineLimits.of(settings).max();
    long merge = plan.merges().isEmpty() ? Long.MAX_VALUE : settings.number(HiveKey.MERGE_AVERAGE);
    return Math.min(split > 0 ? split : Long.MAX_VALUE, merge);
  }

  private static List<List<Input>> existingInputs(Plan plan) {
    return plan.ops(Scan.class)
        .filter(scan -> scan.table().isPresent())
        .map(scan -> scan.paths().stream().filter(input -> !input.isPending()).collect(toList()))
        .collect(toList());
  }

  /** If time runs out, what was listed by then is a fair sample of every scan. */
  private static List<Input> inFairOrder(List<List<Input>> byScan) {
    List<Input> order = new ArrayList<>();
    Deque<Iterator<Input>> turns = new ArrayDeque<>();
    for (List<Input> inputs : byScan) {
      List<Input> shuffled = new ArrayList<>(inputs);
      Collections.shuffle(shuffled, new Random(inputs.size()));
      turns.add(shuffled.iterator());
    }
    while (!turns.isEmpty()) {
      Iterator<Input> next = turns.remove();
      if (next.hasNext()) {
        order.add(next.next());
        turns.add(next);
      }
    }
    return order;
  }

  /** Block placement costs the NameNode far more than names and sizes, and often plays no part. */
  private static Set<String> placedPaths(Plan plan, HiveSettings settings) {
    Set<String> paths = new HashSet<>();
    plan.vertices()
        .filter(MapVertex.class::isInstance)
        .map(MapVertex.class::cast)
        .forEach(
            vertex -> {
              Method method =
                  Method.of(plan.engine(), settings.with(vertex.settings()))
                      .orElse(Method.BUCKETIZED);
              boolean gathers = method == Method.COMBINE || plan.engine() == Engine.TEZ;
              for (Input input : vertex.inputs()) {
                if (gathers
                    || (method == Method.PER_FILE && input.layout().format() == Format.ORC)) {
                  paths.add(input.path());
                }
              }
            });
    return paths;
  }
}
