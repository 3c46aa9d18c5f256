package io.hivescout.sandbox.hooks;

import static io.hivescout.sandbox.hooks.SharedHive.QUERY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.hivescout.sandbox.Result;
import io.hivescout.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The records' fixed fields, on which other people's tools rely. */
final class AuditRecordIT {
  @Test
  void recordsHoldTheFixedFieldsAndNoLiteral() {
    try (Sandbox hive = SharedHive.start(Sandbox.builder())) {
      Result result =
          hive.run(
              "select g, count(*) -- Ann's idea\n"
                  + "from t where dt = 'day-one' and s != \"hunter2\" and id != 8675309 group by g");

      JsonObject forecast = result.forecast().orElseThrow();
      JsonObject outcome = result.outcome().orElseThrow();
      assertThat(forecast.keySet()).contains("v", "user", "overheadMillis", "findings", "changes");
      assertThat(text(forecast, "v", "event", "queryId", "engine"))
          .containsExactly(
              "1", "forecast", result.queryId().orElseThrow(), hive.engine().toString());
      assertThat(forecast.get("query").getAsString())
          .isEqualTo("select g, count(*) from t where dt = ? and s != ? and id != ? group by g");
      assertThat(forecast.get("fingerprint").getAsString()).matches("[0-9a-f]+");
      assertThat(Instant.parse(forecast.get("time").getAsString()))
          .isCloseTo(Instant.now(), within(5, ChronoUnit.MINUTES));
      assertThat(steps(forecast, "stage", "role", "runs", "tasks", "low", "high", "basis"))
          .containsExactly("Stage-1 map always 1 1 1 exact", "Stage-1 reduce always 1 1 1 exact");
      assertThat(steps(forecast, "why")).noneMatch(String::isEmpty);
      assertThat(text(outcome, "v", "status")).containsExactly("1", "succeeded");
      assertThat(outcome.get("millis").getAsLong()).isBetween(1L, result.wallTime().toMillis());
      assertThat(steps(outcome, "stage", "name", "role"))
          .isEqualTo(steps(forecast, "stage", "name", "role"));
      assertThat(result.audit().toString()).doesNotContain("Ann", "day-one", "hunter2", "8675309");
    }
  }

  @Test
  @Timeout(180)
  void withNoDirectoryRecordsGoToTheLoggerWhateverASessionSays() throws Exception {
    try (Sandbox hive = SharedHive.start(Sandbox.builder().site("scout.audit.dir", ""))) {
      hive.set("scout.audit.dir=" + hive.auditDir());

      Result result = hive.run("explain " + QUERY);

      while (logged(hive).isEmpty()) {
        Thread.sleep(50);
      }
      assertThat(logged(hive))
          .map(record -> text(record, "event", "queryId"))
          .containsExactly(List.of("forecast", result.queryId().orElseThrow()));
      assertThat(hive.auditDir()).doesNotExist();
    }
  }

  private static List<JsonObject> logged(Sandbox hive) throws IOException {
    return Files.readAllLines(hive.dir().resolve("hive.log")).stream()
        .filter(line -> line.contains(" hivescout.audit: {") && line.endsWith("}"))
        .map(line -> JsonParser.parseString(line.substring(line.indexOf('{'))).getAsJsonObject())
        .toList();
  }

  private static List<String> steps(JsonObject record, String... fields) {
    return record.getAsJsonArray("steps").asList().stream()
        .map(step -> String.join(" ", text(step.getAsJsonObject(), fields)))
        .toList();
  }

  private static List<String> text(JsonObject json, String... fields) {
    return List.of(fields).stream().map(json::get).map(JsonElement::getAsString).toList();
  }
}
