package io.hivescout.sandbox.accuracy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.hivescout.sandbox.Engine;
import io.hivescout.sandbox.Release;
import io.hivescout.sandbox.Sandbox;
import io.hivescout.sandbox.Storage;
import io.hivescout.sandbox.scenario.Pass;
import io.hivescout.sandbox.scenario.Scenario;
import io.hivescout.sandbox.scenario.ScenarioRunner;
import io.hivescout.sandbox.scenario.Suite;
import java.util.List;
import java.util.function.Predicate;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;

/** Runs scenarios once on one engine and storage, and checks what must hold on all of them. */
@Tag("accuracy")
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class AccuracyChecks {
  private final Platform platform;
  private final Predicate<Scenario> chosen;
  private List<Trial> trials;

  AccuracyChecks(Engine engine, Storage storage, Predicate<Scenario> chosen) {
    this.platform = new Platform(Release.selected(), engine, storage);
    this.chosen = chosen;
  }

  @BeforeAll
  void runScenarios() {
    assumeTrue(Engine.selected().contains(platform.engine()));
    try (Sandbox hive = platform.sandbox().start()) {
      ScenarioRunner runner = new ScenarioRunner(hive);
      trials =
          platform.scenarios(Suite.SCENARIOS, chosen).stream()
              .map(scenario -> Trial.run(runner, platform, scenario, Pass.FIRST))
              .toList();
    }
  }

  @Test
  void everyScenarioLaunchesAJob() {
    assertThat(trials)
        .isNotEmpty()
        .allSatisfy(trial -> assertThat(trial.error()).isNull())
        .allSatisfy(trial -> assertThat(trial.ran()).isNotEmpty());
  }

  @Test
  void noExactCountIsWrong() {
    assertThat(misses(Figure.EXACT_IS_RIGHT)).isEmpty();
  }

  @Test
  void rangesHoldTheTruth() {
    assertShare(Figure.IN_RANGE);
  }

  @Test
  void estimatesAreNarrow() {
    assertThat(Figure.medianWidth(trials).orElse(1)).isLessThanOrEqualTo(Targets.WIDEST_MEDIAN);
  }

  List<Comparison> misses(Figure figure) {
    Figure.Score score = figure.score(trials);
    assertThat(score.total()).as("counts behind %s", figure).isPositive();
    return score.misses();
  }

  void assertShare(Figure figure) {
    assertThat(figure.score(trials).share())
        .as("%s, missed by %s", figure, misses(figure))
        .isGreaterThanOrEqualTo(Targets.FIRST_RUN.get(figure));
  }
}
