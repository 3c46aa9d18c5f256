package io.hivescout.cli.report;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.UUID;

/** Writes a million records for timing the report, as docs/report.md describes. */
public final class BenchmarkLog {
  private static final int STATEMENTS = 500_000;

  private BenchmarkLog() {}

  /**
   * Takes a folder, the number of fingerprints, and "apart" to put all outcomes in a later file.
   */
  public static void main(String[] arguments) throws IOException {
    Path folder = Files.createDirectories(Path.of(arguments[0]));
    int fingerprints = Integer.parseInt(arguments[1]);
    boolean apart = arguments.length > 2;
    Instant start = Instant.parse("2027-01-01T00:00:00.123Z");
    try (Writer first = Files.newBufferedWriter(folder.resolve("1.jsonl"));
        Writer second = Files.newBufferedWriter(folder.resolve("2.jsonl"))) {
      for (int i = 0; i < STATEMENTS; i++) {
        String id = "hive_20270101000000_" + new UUID(i, i);
        int reducers = 1 + i % fingerprints % 20;
        first.write(
            Records.forecast(
                    id,
                    "job" + i % fingerprints,
                    "user" + i % 50,
                    start.plusSeconds(5L * i),
                    reducers)
                + "\n");
        (apart ? second : first)
            .write(Records.outcome(id, "succeeded", 5000 + i % 999, 3 + i % 5, reducers) + "\n");
      }
    }
  }
}
