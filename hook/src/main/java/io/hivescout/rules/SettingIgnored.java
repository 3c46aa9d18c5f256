package io.hivescout.rules;

import static java.util.Arrays.asList;
import static java.util.stream.Collectors.toList;

import io.hivescout.forecast.Count;
import io.hivescout.forecast.Forecast;
import io.hivescout.forecast.Output;
import io.hivescout.forecast.split.Method;
import io.hivescout.forecast.split.Splitting;
import io.hivescout.plan.Format;
import io.hivescout.plan.ReduceVertex;
import io.hivescout.plan.Sink;
import io.hivescout.settings.HiveKey;
import io.hivescout.settings.HiveSettings;
import io.hivescout.settings.Setting;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Something that the session set, and that does nothing for this statement. */
final class SettingIgnored implements Rule {
  /** Keys that only MapReduce reads, each with its counterpart on Tez. */
  private static final List<List<HiveKey>> COUNTERPARTS =
      asList(
          asList(HiveKey.INPUT_FORMAT, HiveKey.TEZ_INPUT_FORMAT),
          asList(HiveKey.MERGE_MAPRED_FILES, HiveKey.MERGE_TEZ_FILES),
          asList(HiveKey.MERGE_MAP_FILES, HiveKey.MERGE_TEZ_FILES));

  @Override
  public String id() {
    return "setting-ignored";
  }

  @Override
  public Stream<Finding> check(Inspection inspection) {
    return Stream.concat(
        Streams.present(COUNTERPARTS.stream(), pair -> otherEngine(inspection, pair)),
        Stream.of(
                groupingOnMapReduce(inspection, HiveKey.TEZ_MIN_GROUP),
                groupingOnMapReduce(inspection, HiveKey.TEZ_MAX_GROUP),
                groupingOnMapReduce(inspection, HiveKey.TEZ_SPLIT_COUNT),
                orcStrategy(inspection),
                reducers(inspection),
                mappers(inspection),
                splitSize(inspection),
                serverOnly(inspection, Setting.AUDIT_DIR),
                serverOnly(inspection, Setting.AUDIT_RETENTION.key()))
            .flatMap(Streams::of));
  }

  /** A script that sets the keys of both engines knows what it does. */
  private static Optional<Finding> otherEngine(Inspection inspection, List<HiveKey> pair) {
    HiveSettings hive = inspection.hive();
    HiveKey idle = pair.get(inspection.isOnTez() ? 0 : 1);
    HiveKey heeded = pair.get(inspection.isOnTez() ? 1 : 0);
    if (!hive.isSetBySession(idle) || hive.isSetBySession(heeded)) {
      return Optional.empty();
    }
    String why = inspection.plan().engine().title() + " does not read it";
    if (!pair.contains(HiveKey.MERGE_TEZ_FILES)) {
      return ignored(inspection, idle.key(), why, instead(heeded));
    }
    if (!hive.flag(idle) || hive.flag(heeded)) {
      return Optional.empty();
    }
    Stream<Fix> fix = Stream.of(Fix.of(Fix.Reach.MERGES, hive).set(heeded, true));
    return ignored(
        inspection,
        idle.key(),
        why,
        inspection.forecast().outputs().stream()
            .filter(output -> output.merging() == Output.Merging.SWITCHED_OFF)
            .filter(output -> output.mergeFlag() == heeded)
            .findFirst()
            .flatMap(
                output ->
                    inspection.firstThatWorks(
                        fix, after -> after.output(output.sink()).files(), "file", after -> true))
            .orElseGet(() -> instead(heeded)));
  }

  private static Optional<Finding> groupingOnMapReduce(Inspection inspection, HiveKey key) {
    return !inspection.isOnTez()
            && inspection.hive().isSetBySession(key)
            && !inspection.hive().isSetBySession(HiveKey.MAX_SPLIT)
        ? ignored(inspection, key.key(), "MapReduce does not read it", instead(HiveKey.MAX_SPLIT))
        : Optional.empty();
  }

  private static Optional<Finding> orcStrategy(Inspection inspection) {
    if (!inspection.hive().isSetBySession(HiveKey.ORC_STRATEGY)) {
      return Optional.empty();
    }
    List<MapLoad> readers =
        MapLoad.all(inspection).filter(SettingIgnored::readsOrc).collect(toList());
    boolean unconsulted =
        readers.stream()
            .allMatch(
                load ->
                    load.isCombined()
                        && load.splitting().etlFiles().isEmpty()
                        && load.splitting().biFiles().isEmpty());
    if (readers.isEmpty() || !unconsulted) {
      return Optional.empty();
    }
    Fix uncombined =
        Fix.of(Fix.Reach.SPLITS, inspection.hive())
            .set(Method.key(inspection.plan().engine()), Method.PER_FILE.className());
    return ignored(
        inspection,
        HiveKey.ORC_STRATEGY.key(),
        "CombineHiveInputFormat cuts ORC files without asking it",
        inspection
            .firstThatWorks(
                Stream.of(uncombined),
                readers.get(0).vertex(),
                after -> !readers.get(0).isWasteful(after))
            .orElseGet(() -> instead(HiveKey.MAX_SPLIT)));
  }

  private static Optional<Finding> reducers(Inspection inspection) {
    if (!inspection.hive().isSetBySession(HiveKey.REDUCES)) {
      return Optional.empty();
    }
    Forecast forecast = inspection.forecast();
    long wanted = inspection.hive().number(HiveKey.REDUCES);
    List<ReduceVertex> vertices = forecast.expected(ReduceVertex.class).collect(toList());
    boolean heeded =
        vertices.stream()
            .anyMatch(
                vertex ->
                    ReduceLoad.isFree(vertex)
                        || !vertex.compiledTasks().isPresent()
                        || vertex.compiledTasks().getAsInt() == wanted
                        || vertex.ops(Sink.class).anyMatch(sink -> sink.buckets() > wanted));
    if (wanted <= 0 || vertices.isEmpty() || heeded) {
      return Optional.empty();
    }
    Count tasks = forecast.tasks(vertices.get(0));
    return ignored(
        inspection,
        HiveKey.REDUCES.key(),
        "it gets " + tasks.describe("reducer") + ", " + tasks.why(),
        Advice.inWords("Only a rewrite of the statement changes that."));
  }

  private static Optional<Finding> mappers(Inspection inspection) {
    if (inspection.isOnTez() || !inspection.hive().isSetBySession(HiveKey.MAPS)) {
      return Optional.empty();
    }
    return allLoads(inspection, MapLoad::isCombined)
        ? ignored(
            inspection,
            HiveKey.MAPS.key(),
            "CombineHiveInputFormat goes by size alone",
            instead(HiveKey.MAX_SPLIT))
        : Optional.empty();
  }

  private static Optional<Finding> splitSize(Inspection inspection) {
    HiveSettings hive = inspection.hive();
    if (!hive.isSetBySession(HiveKey.MAX_SPLIT)) {
      return Optional.empty();
    }
    long max = hive.number(HiveKey.MAX_SPLIT);
    if (max > 0 && allLoads(inspection, load -> areWholeAndLarger(load.splitting(), max))) {
      return ignored(
          inspection,
          HiveKey.MAX_SPLIT.key(),
          "its files are larger, but cannot be split",
          Advice.inWords("Copy the table once into ORC or Parquet, which can be split."));
    }
    HiveKey heeded = inspection.isOnTez() ? HiveKey.TEZ_MAX_GROUP : HiveKey.MAPS;
    return !hive.isSetBySession(heeded)
            && allLoads(inspection, load -> !load.isCombined() && !readsOrc(load))
        ? ignored(
            inspection,
            HiveKey.MAX_SPLIT.key(),
            "without CombineHiveInputFormat only ORC is cut by it",
            instead(heeded))
        : Optional.empty();
  }

  private static boolean areWholeAndLarger(Splitting splitting, long max) {
    return !splitting.files().isEmpty()
        && splitting.wholeFiles().size() == splitting.files().size()
        && splitting.files().stream().allMatch(file -> file.length() > max);
  }

  private static Optional<Finding> serverOnly(Inspection inspection, String key) {
    return inspection.hive().values().isSetBySession(key)
        ? ignored(
            inspection,
            key,
            "Scout reads it from the server's files only",
            Advice.inWords("An administrator can put it in hive-site.xml."))
        : Optional.empty();
  }

  private static boolean allLoads(Inspection inspection, Predicate<MapLoad> test) {
    List<MapLoad> loads = MapLoad.all(inspection).collect(toList());
    return !loads.isEmpty() && loads.stream().allMatch(test);
  }

  private static boolean readsOrc(MapLoad load) {
    return load.vertex().inputs().stream().anyMatch(input -> input.layout().format() == Format.ORC);
  }

  private static Advice instead(HiveKey key) {
    return Advice.inWords("The key that counts here is " + key.key() + ".");
  }

  private static Optional<Finding> ignored(
      Inspection inspection, String key, String why, Advice advice) {
    return Optional.of(
        inspection
            .findingAbout(key)
            .message(key + " does nothing for this statement: " + why + ".")
            .advice(advice)
            .build());
  }
}
