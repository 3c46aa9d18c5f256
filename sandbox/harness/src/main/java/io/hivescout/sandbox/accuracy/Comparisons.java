package io.hivescout.sandbox.accuracy;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import io.hivescout.sandbox.Step;
import io.hivescout.sandbox.accuracy.Comparison.Kind;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** Joins a trial's audit records to what really happened. */
final class Comparisons {
  private static final String ALWAYS = "always";

  private Comparisons() {}

  /** Every step that was forecast or ran, and the files of every target. */
  static List<Comparison> ofForecast(Trial trial) {
    List<Comparison> comparisons = new ArrayList<>();
    List<Step> unclaimed = new ArrayList<>(trial.ran());
    for (JsonObject step : objects(trial.forecast(), "steps").toList()) {
      List<Step> real = unclaimed.stream().filter(ran -> describes(step, ran)).toList();
      unclaimed.removeAll(real);
      comparisons.add(
          new Comparison(
              trial,
              place(step),
              kind(text(step, "role")),
              text(step, "runs"),
              step.get("first").getAsBoolean(),
              Claim.of(step, "tasks"),
              tasks(step, real)));
    }
    unclaimed.forEach(ran -> comparisons.add(unforeseen(trial, ran)));
    trial.files().forEach((table, files) -> comparisons.add(files(trial, table, files)));
    return comparisons;
  }

  /** Every count that the outcome record gives. */
  static List<Comparison> ofOutcome(Trial trial) {
    return objects(trial.outcome(), "steps")
        .filter(step -> step.has("tasks"))
        .map(step -> measured(trial, step))
        .toList();
  }

  private static Comparison measured(Trial trial, JsonObject step) {
    long tasks = step.get("tasks").getAsLong();
    return new Comparison(
        trial,
        place(step),
        kind(text(step, "role")),
        ALWAYS,
        false,
        new Claim(tasks, tasks, tasks, "exact", "in the outcome record"),
        tasks(step, trial.ran().stream().filter(ran -> describes(step, ran)).toList()));
  }

  private static Comparison unforeseen(Trial trial, Step ran) {
    return new Comparison(
        trial,
        ran.stage() + " " + ran.name(),
        kind(ran.role()),
        ALWAYS,
        false,
        Claim.ABSENT,
        OptionalInt.of(ran.tasks()));
  }

  private static Comparison files(Trial trial, String table, int files) {
    Claim claim =
        objects(trial.forecast(), "outputs")
            .filter(output -> new JsonPrimitive(table).equals(output.get("table")))
            .map(output -> Claim.of(output, "files"))
            .reduce(Claim::plus)
            .orElse(Claim.ABSENT);
    String place = "files of " + table.substring(table.indexOf('.') + 1);
    return new Comparison(trial, place, Kind.FILES, ALWAYS, false, claim, OptionalInt.of(files));
  }

  /** A merge is one step, whichever of its alternative stages runs it. */
  private static boolean describes(JsonObject step, Step ran) {
    boolean sameStage = text(step, "stage").equals(ran.stage());
    if (!isMerge(step)) {
      return sameStage && text(step, "name").equals(ran.name());
    }
    return ran.role().equals("merge")
        && (step.has("stages")
            ? step.getAsJsonArray("stages").contains(new JsonPrimitive(ran.stage()))
            : sameStage);
  }

  /** A merge that did not run had no tasks, which is a count like any other. */
  private static OptionalInt tasks(JsonObject step, List<Step> real) {
    return real.isEmpty() && !isMerge(step)
        ? OptionalInt.empty()
        : OptionalInt.of(real.stream().mapToInt(Step::tasks).sum());
  }

  private static boolean isMerge(JsonObject step) {
    return text(step, "role").equals("merge");
  }

  private static String place(JsonObject step) {
    return text(step, "stage") + " " + (isMerge(step) ? "merge" : text(step, "name"));
  }

  private static Kind kind(String role) {
    return Kind.valueOf(role.toUpperCase(Locale.ROOT));
  }

  private static String text(JsonObject json, String field) {
    return json.get(field).getAsString();
  }

  private static Stream<JsonObject> objects(JsonObject json, String field) {
    return json.has(field)
        ? json.getAsJsonArray(field).asList().stream().map(JsonElement::getAsJsonObject)
        : Stream.empty();
  }
}
