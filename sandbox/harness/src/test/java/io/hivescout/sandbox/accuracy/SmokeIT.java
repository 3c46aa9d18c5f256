package io.hivescout.sandbox.accuracy;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivescout.sandbox.Engine;
import io.hivescout.sandbox.Release;
import io.hivescout.sandbox.Sandbox;
import io.hivescout.sandbox.SandboxBuilder;
import io.hivescout.sandbox.Storage;
import io.hivescout.sandbox.scenario.Pass;
import io.hivescout.sandbox.scenario.Scenario;
import io.hivescout.sandbox.scenario.ScenarioRunner;
import io.hivescout.sandbox.scenario.ScenarioRunner.Run;
import io.hivescout.sandbox.scenario.Suite;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

/** A few scenarios of each kind, quick enough for every release and engine. */
@ParameterizedClass
@MethodSource("io.hivescout.sandbox.Engine#selected")
class SmokeIT {
  /** Both tests need this run, and starting Hive is most of its cost. */
  private static final Map<Platform, Map<Scenario, Run>> WITH_SCOUT = new HashMap<>();

  private final Platform platform;

  SmokeIT(Engine engine) {
    platform = new Platform(Release.selected(), engine, Storage.LOCAL);
  }

  @Test
  @Tag("smoke")
  void forecastsAreWhatHiveRuns() {
    List<Trial> trials =
        withScout().entrySet().stream()
            .map(run -> Trial.of(run.getValue(), platform, run.getKey(), Pass.FIRST))
            .toList();

    assertThat(trials).isNotEmpty().allSatisfy(trial -> assertThat(trial.error()).isNull());
    assertThat(
            List.of(
                Figure.EXACT_IS_RIGHT,
                Figure.IN_RANGE,
                Figure.FIRST_STAGES_EQUAL,
                Figure.TEZ_REDUCERS_EQUAL))
        .allSatisfy(figure -> assertThat(figure.score(trials).misses()).isEmpty());
  }

  @Test
  void scoutChangesNoRowsTasksOrFiles() {
    Map<Scenario, Run> withScout = withScout();

    assertThat(run(platform.sandbox().withoutScout()))
        .isNotEmpty()
        .allSatisfy(
            (scenario, plain) -> {
              Run watched = withScout.get(scenario);
              assertThat(watched.result().rows())
                  .containsExactlyInAnyOrderElementsOf(plain.result().rows());
              assertThat(watched.result().steps())
                  .isNotEmpty()
                  .containsExactlyInAnyOrderElementsOf(plain.result().steps());
              assertThat(watched.files()).isEqualTo(plain.files());
            });
  }

  private Map<Scenario, Run> withScout() {
    return WITH_SCOUT.computeIfAbsent(platform, key -> run(key.sandbox()));
  }

  private Map<Scenario, Run> run(SandboxBuilder sandbox) {
    Map<Scenario, Run> runs = new LinkedHashMap<>();
    try (Sandbox hive = sandbox.start()) {
      ScenarioRunner runner = new ScenarioRunner(hive);
      for (Scenario scenario : platform.scenarios(Suite.SCENARIOS, each -> each.is("smoke"))) {
        Run run = runner.run(scenario, Pass.FIRST);
        // The audit log goes with the sandbox, so its records are read now.
        run.result().audit();
        runs.put(scenario, run);
      }
    }
    return runs;
  }
}
