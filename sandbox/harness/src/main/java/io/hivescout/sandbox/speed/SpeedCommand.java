package io.hivescout.sandbox.speed;

import com.google.common.collect.Lists;
import com.google.common.math.Quantiles;
import com.google.common.util.concurrent.Uninterruptibles;
import com.google.gson.JsonObject;
import io.hivescout.sandbox.Result;
import io.hivescout.sandbox.Sandbox;
import io.hivescout.sandbox.Storage;
import io.hivescout.sandbox.TextData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** {@code ./matrix.sh speed}: what the hooks cost, by the times in their own records. */
public final class SpeedCommand {
  private static final int WARM_UPS = 10;
  private static final int RUNS = 15;
  private static final int STORED_SHAPES = 100_000;
  private static final String QUERY = "select g, count(*) c from %s group by g order by c";

  private SpeedCommand() {}

  public static void main(String[] arguments) throws IOException {
    System.out.println("| Statement | Before the run, ms | After it, ms | Whole statement, ms |");
    System.out.println("|---|--:|--:|--:|");
    try (Sandbox hive = Sandbox.builder().start()) {
      load(hive, "one", 1, 1);
      measure(hive, "Two jobs over one file", QUERY.formatted("one"));
      fillHistory(hive.auditDir().resolve("_history"));
      measure(hive, "The same, with 100,000 shapes in stored history", QUERY.formatted("one"));
      load(hive, "many", 500, 20);
      measure(
          hive, "EXPLAIN over 500 partitions of 20 files", "explain " + QUERY.formatted("many"));
    }
    try (Sandbox hive = Sandbox.builder().storage(Storage.HDFS).start()) {
      load(hive, "many", 100, 10);
      measure(
          hive,
          "EXPLAIN over 100 partitions of 10 files on mini HDFS",
          "explain " + QUERY.formatted("many"));
    }
  }

  private static void load(Sandbox hive, String table, int partitions, int files) {
    hive.run("create table %s (%s) partitioned by (p int)".formatted(table, TextData.COLUMNS));
    for (int partition = 0; partition < partitions; partition++) {
      for (int file = 0; file < files; file++) {
        hive.writeText("%s/p=%d/part-%d".formatted(table, partition, file), 1_000 + file);
      }
    }
    // The embedded metastore cannot take them all in one statement.
    Lists.partition(
            IntStream.range(0, partitions).mapToObj("partition (p=%d)"::formatted).toList(), 20)
        .forEach(batch -> hive.run("alter table " + table + " add " + String.join(" ", batch)));
  }

  /** Pads every file of the user's history with copies of a real line under other keys. */
  private static void fillHistory(Path history) throws IOException {
    Path real;
    // The last run's history is written in the background.
    Uninterruptibles.sleepUninterruptibly(Duration.ofSeconds(1));
    try (Stream<Path> files = Files.walk(history)) {
      real =
          files
              .filter(file -> file.getFileName().toString().matches("\\w\\w\\.txt"))
              .findAny()
              .orElseThrow();
    }
    String line = Files.readAllLines(real).get(0);
    for (int file = 0; file < 256; file++) {
      int prefix = file;
      Stream<String> copies =
          IntStream.rangeClosed(0, STORED_SHAPES / 256)
              .mapToObj(i -> "%02x%014x".formatted(prefix, i) + line.substring(16));
      Files.write(real.resolveSibling("%02x.txt".formatted(file)), copies.toList());
    }
  }

  private static void measure(Sandbox hive, String title, String sql) {
    List<Result> runs =
        Stream.generate(() -> hive.run(sql))
            .limit(WARM_UPS + RUNS)
            .toList()
            .subList(WARM_UPS, WARM_UPS + RUNS);
    System.out.printf(
        Locale.ROOT,
        "| %s | %s | %s | %.0f |%n",
        title,
        overhead(runs, Result::forecast),
        overhead(runs, Result::outcome),
        Quantiles.median().compute(runs.stream().map(run -> run.wallTime().toMillis()).toList()));
  }

  private static String overhead(List<Result> runs, Function<Result, Optional<JsonObject>> record) {
    List<Double> millis =
        runs.stream()
            .flatMap(run -> record.apply(run).stream())
            .map(json -> json.get("overheadMillis").getAsDouble())
            .toList();
    return millis.isEmpty()
        ? ""
        : String.format(Locale.ROOT, "%.1f", Quantiles.median().compute(millis));
  }
}
