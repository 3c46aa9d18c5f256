package io.hivescout.sandbox.speed;

import com.google.common.util.concurrent.Uninterruptibles;
import io.hivescout.sandbox.Engine;
import io.hivescout.sandbox.Sandbox;
import io.hivescout.sandbox.speed.Timer.Laps;
import io.hivescout.sandbox.speed.Timer.Then;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What all four hooks add to everyday statements that run to their end. */
final class SmallStatements {
  private static final int STORED_SHAPES = 100_000;
  private static final String QUERY = "select g, count(*) from one where p = 0 group by g";

  private SmallStatements() {}

  static void measure() throws IOException {
    System.out.println(
        "| Statement | Before the run, ms | After it, ms | Share of the statement |");
    System.out.println("|---|--:|--:|--:|");
    for (Engine engine : Engine.values()) {
      try (Sandbox hive = Timer.server().engine(engine).start()) {
        Tables.write(hive, "one", 2, 4);
        print("The process's first query, " + engine, Timer.time(hive, QUERY, Then.RUN, 0, 1));
        Timer.time(hive, QUERY, Then.ABORT, 300, 1);
        print("One partition, " + engine, Timer.time(hive, QUERY, Then.RUN, 10, 21));
        if (engine == Engine.MR) {
          print(
              "No job",
              Timer.time(hive, "select * from one where p = 0 limit 3", Then.RUN, 100, 101));
          print(
              "Insert of one partition",
              Timer.time(
                  hive,
                  "insert overwrite table one partition (p=1) select id, k, g, s from one where p = 0",
                  Then.RUN,
                  5,
                  11));
          fillHistory(hive.auditDir().resolve("_history"));
          print(
              "One partition, with 100,000 shapes in history",
              Timer.time(hive, QUERY, Then.RUN, 5, 21));
        }
      }
    }
  }

  private static void print(String title, Laps laps) {
    System.out.printf(
        Locale.ROOT,
        "| %s | %.2f | %.2f | %.2f%% |%n",
        title,
        laps.millis("before"),
        laps.millis("after"),
        laps.median(
            lap ->
                1e8
                    * (lap.millis("before") + lap.millis("after"))
                    / (double) lap.result().wallTime().toNanos()));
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
}
