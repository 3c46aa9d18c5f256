package io.hivescout.audit;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import io.hivescout.forecast.Step;
import io.hivescout.plan.Place;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** What all records share. */
final class Records {
  static final int VERSION = 1;

  private static final DateTimeFormatter TIME =
      DateTimeFormatter.ofPattern("uuuu-MM-dd'T'HH:mm:ss.SSS'Z'", Locale.ROOT)
          .withZone(ZoneOffset.UTC);

  private Records() {}

  static JsonObject start(String event, Subject subject) {
    JsonObject record = new JsonObject();
    record.addProperty("v", VERSION);
    record.addProperty("event", event);
    record.addProperty("time", TIME.format(Instant.now()));
    record.addProperty("queryId", subject.queryId());
    if (subject.attempt() > 1) {
      record.addProperty("attempt", subject.attempt());
    }
    record.addProperty("user", subject.user());
    record.addProperty("fingerprint", subject.fingerprint());
    return record;
  }

  static void addStatement(JsonObject record, Subject subject) {
    record.addProperty("database", subject.database());
    record.addProperty("query", subject.maskedQuery());
    if (subject.explain()) {
      record.addProperty("explain", true);
    }
  }

  static void addOverhead(JsonObject record, double millis) {
    record.addProperty("overheadMillis", Math.round(millis * 10) / 10.0);
  }

  static JsonObject step(Place place, Step.Role role) {
    JsonObject step = new JsonObject();
    step.addProperty("stage", place.stage());
    step.addProperty("name", place.name());
    step.addProperty("role", word(role));
    return step;
  }

  static <T> JsonArray array(List<T> items, Function<T, JsonElement> conversion) {
    JsonArray array = new JsonArray();
    items.forEach(item -> array.add(conversion.apply(item)));
    return array;
  }

  static String word(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
