package io.hivescout.sandbox.tuning;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import io.hivescout.sandbox.Result;
import io.hivescout.sandbox.Step;
import java.util.List;
import java.util.stream.Stream;

/** Reads a statement's forecast record. */
final class Audited {
  private Audited() {}

  /** Each change as "lever stage name". */
  static List<String> changes(Result result) {
    return objects(result, "changes")
        .map(change -> text(change, "lever") + " " + text(change, "name"))
        .toList();
  }

  /** Every exact count of a step that always runs is what ran; returns how many there were. */
  static long assertExactCountsRan(Result result) {
    List<Step> exact =
        objects(result, "steps")
            .filter(
                step -> text(step, "basis").equals("exact") && text(step, "runs").equals("always"))
            .map(
                step ->
                    new Step(
                        text(step, "stage"),
                        text(step, "name"),
                        text(step, "role"),
                        step.get("tasks").getAsInt()))
            .toList();
    assertThat(result.steps()).as("%s", result.console()).containsAll(exact);
    return exact.size();
  }

  private static Stream<JsonObject> objects(Result result, String field) {
    return result.forecast().orElseThrow().getAsJsonArray(field).asList().stream()
        .map(JsonElement::getAsJsonObject);
  }

  private static String text(JsonObject json, String field) {
    return json.get(field).getAsString();
  }
}
