package io.hivescout.forecast.split;

import io.hivescout.listing.Directory;
import io.hivescout.listing.Host;
import io.hivescout.plan.Column;
import io.hivescout.plan.Engine;
import io.hivescout.plan.Format;
import io.hivescout.plan.Input;
import io.hivescout.plan.Layout;
import io.hivescout.plan.MapVertex;
import io.hivescout.plan.Place;
import io.hivescout.plan.Release;
import io.hivescout.plan.Scan;
import io.hivescout.plan.Table;
import io.hivescout.settings.FixedValues;
import io.hivescout.settings.HiveKey;
import io.hivescout.settings.HiveSettings;
import io.hivescout.storage.Deadline;
import io.hivescout.storage.HadoopStorage;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.hive.ql.io.sarg.SearchArgument;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.JobConf;

/** A table on a pretend cluster. Scout and the real code get the same files and settings. */
final class PlacedTable {
  static final List<Column> COLUMNS = List.of(Column.of("id", "bigint"), Column.of("s", "string"));

  private static final Place PLACE = Place.of("Stage-1", "map");
  private static final JobConf DEFAULTS = new JobConf(new Configuration(false));

  private final Dice dice;
  private final List<Host> hosts;
  private final int replication;
  private final Path dir;
  private final JobConf conf = new JobConf(DEFAULTS);
  private final PlacedFileSystem fs;
  private Optional<SearchArgument> predicate = Optional.empty();
  private List<Column> projection = COLUMNS;

  PlacedTable(Path parent, Dice dice, List<Host> hosts, int replication) throws IOException {
    this.dice = dice;
    this.hosts = hosts;
    this.replication = replication;
    dir = Files.createTempDirectory(parent, "table");
    conf.setClass("fs.placed.impl", PlacedFileSystem.class, FileSystem.class);
    fs = (PlacedFileSystem) FileSystem.get(PlacedFileSystem.ROOT, conf);
    fs.reset(replicas -> dice.distinct(replicas.size(), replicas));
    FileInputFormat.setInputPaths(conf, location());
  }

  /** Hosts whose names start with their racks' names. */
  static List<Host> hosts(int count, int racks) {
    return IntStream.range(0, count)
        .mapToObj(i -> Host.of("rack" + i % racks + "-node" + i, "/rack" + i % racks))
        .toList();
  }

  /** Adds a file of zeros. */
  void add(String name, long length, long blockSize) throws IOException {
    try (RandomAccessFile file = new RandomAccessFile(newFile(name).toFile(), "rw")) {
      file.setLength(length);
    }
    place(name, blockSize);
  }

  void copy(Path source, String name, long blockSize) throws IOException {
    Files.copy(source, newFile(name));
    place(name, blockSize);
  }

  private Path newFile(String name) throws IOException {
    Files.createDirectories(dir.resolve(name).getParent());
    return dir.resolve(name);
  }

  private void place(String name, long blockSize) throws IOException {
    long blocks = (Files.size(dir.resolve(name)) + blockSize - 1) / blockSize;
    List<List<Host>> replicas =
        Stream.generate(() -> dice.distinct(replication, hosts)).limit(blocks).toList();
    fs.place(dir.resolve(name).toFile(), new PlacedFileSystem.Placement(blockSize, replicas));
  }

  void set(HiveKey key, Object value) {
    conf.set(key.key(), value.toString());
  }

  /** Tells Scout what the scan needs. */
  void select(List<Column> columns, Optional<SearchArgument> where) {
    projection = columns;
    predicate = where;
  }

  JobConf conf() {
    return conf;
  }

  String location() {
    return "placed:" + dir;
  }

  HiveSettings settings() {
    return FixedValues.settings(conf::get);
  }

  HadoopStorage storage() {
    Deadline never = Deadline.of(System.nanoTime(), Duration.ofHours(1));
    return new HadoopStorage(conf, never, scan -> predicate);
  }

  Directory list() {
    HadoopStorage storage = storage();
    storage.list(List.of(location()), path -> true);
    return storage.contents(location()).orElseThrow();
  }

  Scan scan(Format format) {
    Input input =
        Input.builder()
            .path(location())
            .aliases(List.of("t"))
            .layout(Layout.builder().format(format).formatClass(format.name()).build())
            .build();
    return Scan.builder()
        .place(PLACE)
        .alias("t")
        .table(Optional.of(Table.of("default", "t", COLUMNS, List.of(), false)))
        .columns(projection)
        .hasPushedFilter(predicate.isPresent())
        .paths(List.of(input))
        .build();
  }

  /** Scout's forecast for a MapReduce job that reads the table. */
  Splitting forecast(Format format) {
    Scan scan = scan(format);
    MapVertex vertex =
        MapVertex.builder()
            .place(PLACE)
            .ops(List.of(scan))
            .scans(Map.of(scan.alias(), scan))
            .inputs(scan.paths())
            .build();
    return Splitter.split(
        Situation.builder()
            .release(Release.of(4, 1))
            .engine(Engine.MR)
            .vertex(vertex)
            .settings(settings())
            .sources(List.of(Source.listed(scan.paths().get(0), list())))
            .slots(1)
            .areSlotsKnown(false)
            .storage(storage())
            .placement(file -> file)
            .build());
  }
}
