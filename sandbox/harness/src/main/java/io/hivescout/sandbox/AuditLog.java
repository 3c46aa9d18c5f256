package io.hivescout.sandbox;

import com.google.common.util.concurrent.Uninterruptibles;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import com.google.gson.JsonPrimitive;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Scout's audit records, read as they arrive. */
final class AuditLog {
  /** Scout promises a second; the rest is for a busy machine. */
  private static final Duration PATIENCE = Duration.ofSeconds(3);

  private final Path dir;
  private final Map<Path, LogTail> files = new HashMap<>();
  private final List<JsonObject> records = new ArrayList<>();

  AuditLog(Path dir) {
    this.dir = dir;
  }

  /** A statement's records, once they include the expected events or patience has run out. */
  synchronized List<JsonObject> of(String queryId, List<String> expectedEvents) {
    long start = System.nanoTime();
    while (true) {
      readNewRecords();
      List<JsonObject> found =
          records.stream().filter(record -> has(record, "queryId", queryId)).toList();
      boolean complete =
          expectedEvents.stream()
              .allMatch(event -> found.stream().anyMatch(record -> has(record, "event", event)));
      if (complete || System.nanoTime() - start > PATIENCE.toNanos()) {
        return found;
      }
      Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(10));
    }
  }

  static boolean has(JsonObject record, String field, String value) {
    return new JsonPrimitive(value).equals(record.get(field));
  }

  private void readNewRecords() {
    if (!Files.isDirectory(dir)) {
      return;
    }
    try (Stream<Path> paths = Files.walk(dir, 2)) {
      paths
          .filter(Files::isRegularFile)
          .filter(path -> dir.relativize(path).toString().matches("date=[^/]+/[^._][^/]*"))
          .sorted()
          .flatMap(path -> files.computeIfAbsent(path, LogTail::new).newLines().stream())
          .forEach(line -> records.add(JsonParser.parseString(line).getAsJsonObject()));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
