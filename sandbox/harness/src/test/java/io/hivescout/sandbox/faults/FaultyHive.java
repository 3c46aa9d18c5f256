package io.hivescout.sandbox.faults;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.util.concurrent.Uninterruptibles;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.hivescout.sandbox.Sandbox;
import io.hivescout.sandbox.SandboxBuilder;
import io.hivescout.sandbox.TextData;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Sets up, and looks into, a Hive whose tables are on the file system that faults can strike. */
public final class FaultyHive {
  public static final String WITNESS = "io.hivescout.sandbox.faults.Witness";

  private FaultyHive() {}

  /** Publishes Hive's metrics over JMX, and in no file. */
  public static SandboxBuilder withMetrics(SandboxBuilder options) {
    return options
        .site("hive.server2.metrics.enabled", "true")
        .site("hive.service.metrics.reporter", "JMX")
        .site(
            "hive.service.metrics.codahale.reporter.classes",
            "org.apache.hadoop.hive.common.metrics.metrics2.JmxMetricsReporter");
  }

  /** A text table with partitions p=0, p=1 and so on, each one file of 5,000 bytes. */
  public static void createTable(Sandbox hive, String name, int partitions) {
    hive.run(
        "create external table %s (%s) partitioned by (p int) location 'faulty://%s'"
            .formatted(name, TextData.COLUMNS, folder(hive, name)));
    StringBuilder add = new StringBuilder("alter table " + name + " add");
    try {
      for (int p = 0; p < partitions; p++) {
        Path folder = Files.createDirectories(folder(hive, name).resolve("p=" + p));
        Files.write(folder.resolve("a"), TextData.of(5000, p));
        add.append(" partition (p = ").append(p).append(')');
      }
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
    hive.run(add.toString());
  }

  public static Path folder(Sandbox hive, String table) {
    return hive.dir().resolve("data").resolve(table);
  }

  /** The lines of Hive's log in which a pattern is found. */
  public static List<String> logged(Sandbox hive, String pattern) {
    return lines(hive.dir().resolve("hive.log")).stream()
        .filter(Pattern.compile(pattern).asPredicate())
        .toList();
  }

  public static List<Path> auditFiles(Path directory) {
    try (Stream<Path> paths = Files.walk(directory)) {
      return paths.filter(path -> path.toString().endsWith(".jsonl")).toList();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /** Fails on a line that is not a whole record. */
  public static List<JsonObject> records(Path directory) {
    return auditFiles(directory).stream()
        .flatMap(file -> lines(file).stream())
        .map(line -> JsonParser.parseString(line).getAsJsonObject())
        .toList();
  }

  /** Waits long enough for a busy machine. */
  public static void await(String what, BooleanSupplier condition) {
    Instant end = Instant.now().plusSeconds(60);
    while (!condition.getAsBoolean()) {
      assertThat(Instant.now()).as("waiting until " + what).isBefore(end);
      Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(200));
    }
  }

  private static List<String> lines(Path file) {
    try {
      return Files.readAllLines(file);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
