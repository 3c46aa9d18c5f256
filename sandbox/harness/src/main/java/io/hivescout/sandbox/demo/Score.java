package io.hivescout.sandbox.demo;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import io.hivescout.sandbox.Result;
import io.hivescout.sandbox.Step;
import java.util.ArrayList;
import java.util.List;

/** One step's forecast beside the tasks that really ran, in words. */
record Score(String step, String forecast, int ran, Verdict verdict) {
  enum Verdict {
    RIGHT("right"),
    IN_RANGE("in range"),
    MISSED("missed"),
    NO_COUNT("");

    private final String words;

    Verdict(String words) {
      this.words = words;
    }

    boolean holds() {
      return this == RIGHT || this == IN_RANGE;
    }

    @Override
    public String toString() {
      return words;
    }
  }

  /** Every step that ran or was expected to; none for an EXPLAIN. */
  static List<Score> of(Result result) {
    JsonObject record = result.forecast().orElseGet(JsonObject::new);
    if (record.has("explain") || result.error().isPresent()) {
      return List.of();
    }
    List<Score> scores = new ArrayList<>();
    List<Step> unforeseen = new ArrayList<>(result.steps());
    for (JsonElement element :
        record.has("steps") ? record.getAsJsonArray("steps") : List.<JsonElement>of()) {
      JsonObject step = element.getAsJsonObject();
      List<Step> ran = unforeseen.stream().filter(real -> isForecastOf(step, real)).toList();
      unforeseen.removeAll(ran);
      if (isExpected(step) || !ran.isEmpty()) {
        scores.add(of(step, ran.stream().mapToInt(Step::tasks).sum()));
      }
    }
    unforeseen.forEach(
        real ->
            scores.add(
                new Score(
                    real.stage() + " " + real.name(), "none", real.tasks(), Verdict.NO_COUNT)));
    return scores;
  }

  private static Score of(JsonObject step, int ran) {
    String name = text(step, "stage") + " " + (step.has("stages") ? "merge" : text(step, "name"));
    if (!isExpected(step)) {
      return new Score(name, "unlikely to run", ran, Verdict.MISSED);
    }
    if (!step.has("tasks")) {
      return new Score(name, "unknown", ran, Verdict.NO_COUNT);
    }
    long tasks = step.get("tasks").getAsLong();
    long low = step.get("low").getAsLong();
    long high = step.get("high").getAsLong();
    String range = low == high ? "" : " (" + low + "-" + high + ")";
    Verdict verdict =
        ran == tasks
            ? Verdict.RIGHT
            : (low <= ran && ran <= high) ? Verdict.IN_RANGE : Verdict.MISSED;
    return new Score(name, tasks + range + " " + text(step, "basis"), ran, verdict);
  }

  /** A merge lists the stages that may run it. */
  private static boolean isForecastOf(JsonObject step, Step real) {
    return step.has("stages")
        ? real.role().equals("merge")
            && step.getAsJsonArray("stages").contains(new JsonPrimitive(real.stage()))
        : real.stage().equals(text(step, "stage")) && real.name().equals(text(step, "name"));
  }

  private static boolean isExpected(JsonObject step) {
    return !text(step, "runs").equals("unlikely");
  }

  private static String text(JsonObject step, String field) {
    return step.get(field).getAsString();
  }
}
