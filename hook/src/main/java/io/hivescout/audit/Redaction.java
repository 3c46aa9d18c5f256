package io.hivescout.audit;

import static java.util.Arrays.asList;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** A name that a redactor takes out of the statement must not come back in another field. */
final class Redaction {
  private static final List<String> FIELDS_WITH_NAMES =
      asList("database", "table", "message", "fix", "why", "result");

  private final UnaryOperator<String> redactor;

  Redaction(UnaryOperator<String> redactor) {
    this.redactor = redactor;
  }

  void applyTo(JsonObject record) {
    // Hive has redacted the statement, unless the redactor failed: it then keeps the raw text.
    if (redactor.apply(record.get("query").getAsString()).equals("?")) {
      record.addProperty("query", "?");
    }
    redact(record, false);
  }

  private JsonElement redact(JsonElement json, boolean holdsNames) {
    if (json.isJsonObject()) {
      for (Map.Entry<String, JsonElement> field : json.getAsJsonObject().entrySet()) {
        field.setValue(redact(field.getValue(), FIELDS_WITH_NAMES.contains(field.getKey())));
      }
    } else if (json.isJsonArray()) {
      JsonArray items = json.getAsJsonArray();
      for (int i = 0; i < items.size(); i++) {
        items.set(i, redact(items.get(i), holdsNames));
      }
    } else if (holdsNames) {
      return new JsonPrimitive(redactor.apply(json.getAsString()));
    }
    return json;
  }
}
