package io.hivescout.sandbox.accuracy;

import com.google.gson.JsonObject;
import io.hivescout.sandbox.Result;
import io.hivescout.sandbox.SandboxException;
import io.hivescout.sandbox.Step;
import io.hivescout.sandbox.scenario.Pass;
import io.hivescout.sandbox.scenario.Scenario;
import io.hivescout.sandbox.scenario.ScenarioRunner;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One run of one scenario: all that a report needs.
 *
 * @param ran the steps that the sandbox counted
 * @param files the files that each target gained
 * @param forecast Scout's audit record, or an empty object if it wrote none; so too the outcome
 */
record Trial(
    Platform platform,
    Scenario scenario,
    int pass,
    long millis,
    @Nullable String error,
    List<Step> ran,
    Map<String, Integer> files,
    JsonObject forecast,
    JsonObject outcome) {

  boolean hasGuesses() {
    return succeeded()
        && Comparisons.ofForecast(this).stream()
            .anyMatch(count -> !count.claim().isExact() || count.kind() == Comparison.Kind.MERGE);
  }

  static Trial run(ScenarioRunner runner, Platform platform, Scenario scenario, Pass pass) {
    try {
      return of(runner.run(scenario, pass), platform, scenario, pass);
    } catch (SandboxException failure) {
      return new Trial(
          platform,
          scenario,
          pass.number(),
          0,
          "in preparation: " + failure.getMessage(),
          List.of(),
          Map.of(),
          new JsonObject(),
          new JsonObject());
    }
  }

  static Trial of(ScenarioRunner.Run run, Platform platform, Scenario scenario, Pass pass) {
    Result result = run.result();
    return new Trial(
        platform,
        scenario,
        pass.number(),
        result.wallTime().toMillis(),
        result.error().orElse(null),
        result.steps(),
        run.files(),
        result.forecast().orElseGet(JsonObject::new),
        result.outcome().orElseGet(JsonObject::new));
  }

  boolean succeeded() {
    return error == null;
  }

  /** Whether this release could not compile a statement that not all of them can. */
  boolean skipped() {
    return error != null
        && scenario.is("optional")
        && error.matches("(?s).*(SemanticException|ParseException).*");
  }

  boolean failed() {
    return !succeeded() && !skipped();
  }

  @Override
  public String toString() {
    return platform + " `" + scenario + "`" + (pass > 1 ? " pass " + pass : "");
  }
}
