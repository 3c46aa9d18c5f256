package io.hivescout.rules;

import static java.util.Arrays.asList;
import static java.util.stream.Collectors.joining;

import io.hivescout.forecast.Forecast;
import io.hivescout.forecast.split.CombineLimits;
import io.hivescout.forecast.split.Method;
import io.hivescout.plan.MapVertex;
import io.hivescout.settings.HiveKey;
import io.hivescout.settings.HiveSettings;
import io.hivescout.text.Text;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Settings that contradict each other, of which the session set at least one. */
final class SettingConflict implements Rule {
  private static final Pattern HEAP =
      Pattern.compile("(?:^|\\s)-Xmx(\\d{1,15})([kKmMgG]?)(?=\\s|$)");
  private static final double MEBIBYTE = 1 << 20;

  /** The share of a container that Hadoop and Tez give to the heap. */
  private static final double HEAP_SHARE = 0.8;

  /** Each of these must be no larger than the next. */
  private static final List<HiveKey> COMBINE_ORDER =
      asList(HiveKey.MIN_SPLIT_PER_NODE, HiveKey.MIN_SPLIT_PER_RACK, HiveKey.MAX_SPLIT);

  @Override
  public String id() {
    return "setting-conflict";
  }

  @Override
  public Stream<Finding> check(Inspection inspection) {
    boolean ownContainers =
        inspection.isOnTez() && inspection.hive().number(HiveKey.TEZ_CONTAINER_MB) > 0;
    return Stream.of(
            splitSizes(inspection),
            inspection.isOnTez() ? groupSizes(inspection) : Optional.<Finding>empty(),
            ownContainers
                ? heap(inspection, HiveKey.TEZ_JAVA_OPTS, HiveKey.TEZ_CONTAINER_MB)
                : heap(inspection, HiveKey.MAP_JAVA_OPTS, HiveKey.MAP_MEMORY_MB),
            inspection.isOnTez()
                ? Optional.<Finding>empty()
                : heap(inspection, HiveKey.REDUCE_JAVA_OPTS, HiveKey.REDUCE_MEMORY_MB))
        .flatMap(Streams::of);
  }

  private static Optional<Finding> splitSizes(Inspection inspection) {
    HiveSettings hive = inspection.hive();
    if (!hive.isSetBySession(HiveKey.MIN_SPLIT)
        && COMBINE_ORDER.stream().noneMatch(hive::isSetBySession)) {
      return Optional.empty();
    }
    CombineLimits limits = CombineLimits.of(hive);
    boolean combines =
        Method.of(inspection.plan().engine(), hive).equals(Optional.of(Method.COMBINE));
    if (combines && limits.conflict()) {
      long max =
          hive.isSetBySession(HiveKey.MAX_SPLIT)
              ? limits.max()
              : Math.max(limits.max(), Math.max(limits.perNode(), limits.perRack()));
      long rack = Math.min(max, Math.max(limits.perNode(), limits.perRack()));
      return Optional.of(
          inspection
              .findingAbout(COMBINE_ORDER)
              .message(
                  "the job will fail: Hadoop needs "
                      + COMBINE_ORDER.stream().map(key -> sized(hive, key)).collect(joining(" <= "))
                      + ".")
              .advice(
                  resolved(
                      inspection,
                      Fix.of(Fix.Reach.SPLITS, hive)
                          .set(HiveKey.MIN_SPLIT_PER_NODE, Math.min(rack, limits.perNode()))
                          .set(HiveKey.MIN_SPLIT_PER_RACK, rack)
                          .set(HiveKey.MAX_SPLIT, max)))
              .cost(Finding.FATAL)
              .build());
    }
    return hive.isSetBySession(HiveKey.MIN_SPLIT) || hive.isSetBySession(HiveKey.MAX_SPLIT)
        ? inverted(inspection, HiveKey.MIN_SPLIT, HiveKey.MAX_SPLIT, "one of them cannot hold")
            .map(Finding.Builder::build)
        : Optional.empty();
  }

  private static Optional<Finding> groupSizes(Inspection inspection) {
    return inspection.hive().isSetBySession(HiveKey.TEZ_MIN_GROUP)
            || inspection.hive().isSetBySession(HiveKey.TEZ_MAX_GROUP)
        ? inverted(
                inspection, HiveKey.TEZ_MIN_GROUP, HiveKey.TEZ_MAX_GROUP, "Tez will fail the job")
            .map(finding -> finding.cost(Finding.FATAL).build())
        : Optional.empty();
  }

  /** The fix keeps the value that the user chose, and the maximum if they chose both. */
  private static Optional<Finding.Builder> inverted(
      Inspection inspection, HiveKey min, HiveKey max, String consequence) {
    HiveSettings hive = inspection.hive();
    if (hive.number(max) <= 0 || hive.number(min) <= hive.number(max)) {
      return Optional.empty();
    }
    Fix fix = Fix.of(Fix.Reach.SPLITS, hive);
    return Optional.of(
        inspection
            .findingAbout(asList(min, max))
            .message(
                sized(hive, min) + " is above " + sized(hive, max) + ", so " + consequence + ".")
            .advice(
                resolved(
                    inspection,
                    hive.isSetBySession(max)
                        ? fix.set(min, hive.number(max))
                        : fix.set(max, hive.number(min)))));
  }

  private static Advice resolved(Inspection inspection, Fix fix) {
    Forecast forecast = inspection.forecast();
    Optional<Advice> counted =
        forecast
            .expected(MapVertex.class)
            .findFirst()
            .flatMap(vertex -> inspection.firstThatWorks(Stream.of(fix), vertex, after -> true));
    return counted.orElseGet(
        () ->
            fix.ifItSuits(forecast, "")
                .orElseGet(() -> Advice.inWords("Lower the minimum or raise the maximum.")));
  }

  /** Java options may hold secrets, so only the heap's size is repeated. */
  private static Optional<Finding> heap(Inspection inspection, HiveKey options, HiveKey container) {
    HiveSettings hive = inspection.hive();
    if (!hive.isSetBySession(options) && !hive.isSetBySession(container)) {
      return Optional.empty();
    }
    long heap = heapMebibytes(hive.text(options));
    long size = hive.number(container);
    if (size <= 0 || heap <= size) {
      return Optional.empty();
    }
    return Optional.of(
        inspection
            .findingAbout(asList(options, container))
            .message(
                options.key()
                    + " asks for a heap of "
                    + Text.number(heap)
                    + " MB, but "
                    + container.key()
                    + " gives the container "
                    + Text.number(size)
                    + " MB: YARN kills a task that uses it.")
            .advice(
                Fix.of(Fix.Reach.LIMITS, hive)
                    .set(container, (long) Math.ceil((double) heap / HEAP_SHARE))
                    .promising(""))
            .cost(Finding.FATAL)
            .build());
  }

  /** The last -Xmx counts, as it does for Java; zero if there is none. */
  static long heapMebibytes(String options) {
    double bytes = 0;
    for (Matcher heap = HEAP.matcher(options); heap.find(); ) {
      String unit = heap.group(2).toLowerCase(Locale.ROOT);
      bytes =
          Double.parseDouble(heap.group(1))
              * Math.pow(1024, unit.isEmpty() ? 0 : "kmg".indexOf(unit) + 1);
    }
    return (long) Math.ceil(bytes / MEBIBYTE);
  }

  private static String sized(HiveSettings hive, HiveKey key) {
    return key.key() + " (" + Text.bytes((double) hive.number(key)) + ")";
  }
}
