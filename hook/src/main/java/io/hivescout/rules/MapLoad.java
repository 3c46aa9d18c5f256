package io.hivescout.rules;

import static java.util.Arrays.asList;

import io.hivescout.forecast.Amount;
import io.hivescout.forecast.Count;
import io.hivescout.forecast.Extent;
import io.hivescout.forecast.Forecast;
import io.hivescout.forecast.split.Method;
import io.hivescout.forecast.split.Splitting;
import io.hivescout.listing.DataFile;
import io.hivescout.plan.MapVertex;
import io.hivescout.settings.HiveKey;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What a vertex's mappers read, for the rules that judge their number. */
final class MapLoad {
  private static final List<HiveKey> SPLIT_KEYS =
      asList(
          HiveKey.MAX_SPLIT,
          HiveKey.MIN_SPLIT,
          HiveKey.MIN_SPLIT_PER_NODE,
          HiveKey.MIN_SPLIT_PER_RACK,
          HiveKey.MAPS);
  private static final List<HiveKey> GROUPING_KEYS =
      asList(
          HiveKey.TEZ_MIN_GROUP, HiveKey.TEZ_MAX_GROUP, HiveKey.TEZ_SPLIT_COUNT, HiveKey.TEZ_WAVES);

  private final Inspection inspection;
  private final Forecast forecast;
  private final MapVertex vertex;
  private final Splitting splitting;

  private MapLoad(Inspection inspection, MapVertex vertex, Splitting splitting) {
    this.inspection = inspection;
    this.forecast = inspection.forecast();
    this.vertex = vertex;
    this.splitting = splitting;
  }

  /** Those that read tables: a later stage's input is a guess, and its trouble starts earlier. */
  static Stream<MapLoad> all(Inspection inspection) {
    Forecast forecast = inspection.forecast();
    return Streams.present(
        forecast.expected(MapVertex.class).filter(vertex -> forecast.intake(vertex).isFirst()),
        vertex ->
            forecast.reading(vertex).splitting().map(cut -> new MapLoad(inspection, vertex, cut)));
  }

  MapVertex vertex() {
    return vertex;
  }

  Splitting splitting() {
    return splitting;
  }

  Count tasks() {
    return forecast.tasks(vertex);
  }

  Amount bytes() {
    return forecast.intake(vertex).bytes();
  }

  /** With those that there was no time to list. */
  long files() {
    return splitting.isOfSample()
        ? Streams.present(vertex.scans().values().stream(), forecast.evidence()::extent)
            .mapToLong(Extent::files)
            .sum()
        : splitting.files().size();
  }

  /** A file system with no blocks of its own reports each file as one. */
  static long blockLength(DataFile file) {
    return file.blocks().isEmpty()
        ? Math.min(file.length(), file.blockSize())
        : file.blocks().get(0).length();
  }

  boolean isCombined() {
    return forecast.reading(vertex).method().equals(Optional.of(Method.COMBINE));
  }

  /** The mappers that the input needs by its size on disk. */
  long needed() {
    return Targets.needed(bytes().value(), inspection.targets().leastPerMapper());
  }

  /** Well-compressed rows are work for more mappers than their size on disk suggests. */
  boolean isWasteful(long tasks) {
    return inspection.isWasteful((double) tasks, (double) needed())
        && inspection.isWasteful(
            (double) tasks,
            (double) Targets.needed(columnarBytes(), inspection.targets().leastPerMapper()));
  }

  /** Whether the files' number sets the mappers', and no size that the session chose. */
  boolean followsFiles() {
    long tasks = tasks().value();
    boolean gathers =
        isCombined() || (inspection.isOnTez() && inspection.hive().flag(HiveKey.TEZ_SPLITS_IN_AM));
    return tasks <= 2 * files() && files() <= 2 * tasks && (!gathers || undoSizes().isEmpty());
  }

  /** Takes back the session's split and grouping sizes. */
  Fix undoSizes() {
    Fix fix = Fix.of(Fix.Reach.SPLITS, inspection.hive()).undo(SPLIT_KEYS);
    return inspection.isOnTez() ? fix.undo(GROUPING_KEYS) : fix;
  }

  /** Settings that bring the mappers down, the mildest first. */
  Optional<Advice> fewerMappers() {
    Fix gather = gathering(Fix.of(Fix.Reach.SPLITS, inspection.hive()));
    Fix both = gathering(undoSizes());
    long size = (long) inspection.targets().leastPerMapper();
    Fix forced =
        inspection.isOnTez()
            ? both.set(HiveKey.TEZ_SPLIT_COUNT, needed())
            : both.set(HiveKey.MAX_SPLIT, size)
                .set(HiveKey.MIN_SPLIT_PER_NODE, size)
                .set(HiveKey.MIN_SPLIT_PER_RACK, size);
    return inspection.firstThatWorks(
        followsFiles() ? Stream.of(gather, both, forced) : Stream.of(undoSizes(), both, forced),
        vertex,
        after -> !isWasteful(after));
  }

  Finding.Builder finding(boolean certain) {
    return inspection.finding(certain).stage(vertex.place().stage());
  }

  private Fix gathering(Fix fix) {
    return inspection.isOnTez()
        ? fix.set(HiveKey.TEZ_INPUT_FORMAT, Method.PER_FILE.className())
            .set(HiveKey.TEZ_SPLITS_IN_AM, true)
        : fix.set(HiveKey.INPUT_FORMAT, Method.COMBINE.className());
  }

  private double columnarBytes() {
    return Streams.present(
            vertex.scans().values().stream()
                .filter(
                    scan ->
                        scan.paths().stream()
                            .anyMatch(input -> input.layout().format().isColumnar())),
            forecast.data()::bytes)
        .mapToDouble(Amount::value)
        .sum();
  }
}
