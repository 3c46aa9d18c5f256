package io.hivescout.forecast;

import io.hivescout.listing.Block;
import io.hivescout.listing.Codec;
import io.hivescout.listing.DataFile;
import io.hivescout.listing.Directory;
import io.hivescout.listing.OrcFooter;
import io.hivescout.listing.Storage;
import io.hivescout.plan.Column;
import io.hivescout.plan.Engine;
import io.hivescout.plan.Format;
import io.hivescout.plan.Input;
import io.hivescout.plan.Job;
import io.hivescout.plan.Layout;
import io.hivescout.plan.MapVertex;
import io.hivescout.plan.Place;
import io.hivescout.plan.Plan;
import io.hivescout.plan.Release;
import io.hivescout.plan.Scan;
import io.hivescout.plan.Statistics;
import io.hivescout.plan.Table;
import io.hivescout.settings.HiveSettings;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** A table of four partitions whose files have 100 bytes each. */
public record TinyFiles(int files, boolean isLate) implements Storage {
  private static final int PARTITIONS = 4;

  /** Forecasts a map-only scan of them all. */
  public Forecast scanned(HiveSettings settings) {
    Place place = Place.of("Stage-1", "map");
    Layout text = Layout.builder().format(Format.TEXT).formatClass("Text").build();
    List<Input> inputs =
        IntStream.range(0, PARTITIONS)
            .mapToObj(
                p ->
                    Input.builder()
                        .path("/t/p=" + p)
                        .aliases(List.of("t"))
                        .layout(text)
                        .partition(Map.of("p", String.valueOf(p)))
                        .build())
            .toList();
    Table table = Table.of("db", "t", List.of(), List.of(Column.of("p", "int")), false);
    Scan scan =
        Scan.builder()
            .place(place)
            .alias("t")
            .table(Optional.of(table))
            .columns(List.of())
            .paths(inputs)
            .build();
    MapVertex vertex =
        MapVertex.builder()
            .place(place)
            .ops(List.of(scan))
            .scans(Map.of("t", scan))
            .inputs(inputs)
            .build();
    Job job = Job.of("Stage-1", Job.Gate.ALWAYS, Optional.empty(), List.of(vertex), List.of(scan));
    Plan plan = Plan.of(Release.of(4, 1), Engine.MR, List.of(job), List.of(), false);

    return new Forecast(
        Evidence.gather(plan, settings, this, Statistics.NONE, OptionalLong.empty()), settings);
  }

  @Override
  public void list(List<String> paths, Predicate<String> needsPlacement) {}

  @Override
  public boolean isWithheld(String path) {
    return false;
  }

  @Override
  public Optional<Directory> contents(String path) {
    return Optional.of(
        Directory.of(
            IntStream.range(0, files / PARTITIONS)
                .mapToObj(
                    i ->
                        DataFile.of(
                            path,
                            "f" + i,
                            100,
                            1 << 27,
                            1,
                            Codec.NONE,
                            List.of(new Block(100, Block.NO_LOCALITY))))
                .toList()));
  }

  @Override
  public Map<String, OrcFooter> footers(Scan scan, List<DataFile> files) {
    return Map.of();
  }

  @Override
  public String whyIncomplete() {
    return "";
  }
}
