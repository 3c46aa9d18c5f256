package io.hivescout.sandbox.accuracy;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import io.hivescout.sandbox.Engine;
import io.hivescout.sandbox.Release;
import io.hivescout.sandbox.Step;
import io.hivescout.sandbox.Storage;
import io.hivescout.sandbox.scenario.Scenario;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

class FigureTest {
  private static final Step FOUR_MAPPERS = new Step("Stage-1", "map", "map", 4);

  @Test
  void anEstimateCanHoldTheTruthWithoutBeingEqual() {
    List<Trial> trials = trial(map("always", "estimate", 3, 2, 5), FOUR_MAPPERS);

    assertThat(Figure.IN_RANGE.score(trials)).hasToString("100.0% (1/1)");
    assertThat(Figure.FIRST_STAGES_EQUAL.score(trials)).hasToString("0.0% (0/1)");
    assertThat(Figure.medianWidth(trials)).hasValue(2.5);
  }

  @Test
  void aWrongExactIsListedWithItsReason() {
    assertThat(Report.of(trial(map("always", "exact", 3, 3, 3), FOUR_MAPPERS)))
        .contains("### Wrong `exact`", "Stage-1 map: really 4; forecast exact 3 [3, 3]: because");
  }

  @Test
  void aStepThatRanUnforeseenIsAMiss() {
    assertThat(Figure.IN_RANGE.score(trial("", FOUR_MAPPERS)).misses()).hasSize(1);
  }

  @Test
  void aStepThatDidNotRunIsAMissOnlyIfItAlwaysRuns() {
    assertThat(Figure.IN_RANGE.score(trial(map("always", "exact", 3, 3, 3))).misses()).hasSize(1);
    assertThat(Figure.IN_RANGE.score(trial(map("unlikely", "exact", 3, 3, 3))).total()).isZero();
    assertThat(Figure.BRANCH_TAKEN.score(trial(map("likely", "exact", 3, 3, 3))).misses())
        .hasSize(1);
  }

  @Test
  void aMergeIsOneStepWhicheverAlternativeRuns() {
    String merge =
        """
        {stage: 'Stage-3', name: map, role: merge, runs: unlikely, first: false, why: because,
         basis: estimate, tasks: 0, low: 0, high: 2, stages: ['Stage-3', 'Stage-5']}
        """;
    List<Trial> merged = trial(merge, new Step("Stage-5", "map", "merge", 2));

    assertThat(Figure.IN_RANGE.score(merged)).hasToString("100.0% (1/1)");
    assertThat(Figure.MERGE_RUNS.score(merged)).hasToString("0.0% (0/1)");
    assertThat(Figure.MERGE_RUNS.score(trial(merge))).hasToString("100.0% (1/1)");
  }

  @Test
  void aWrongExactCountOfFilesIsAWrongExact() {
    String forecast =
        "{outputs: [{table: 'db.target', files: 2, low: 2, high: 2, basis: exact, why: because}]}";

    assertThat(Figure.EXACT_IS_RIGHT.score(trial(forecast, Map.of("db.target", 3))).misses())
        .hasSize(1);
  }

  private static String map(String runs, String basis, int tasks, int low, int high) {
    return """
    {stage: 'Stage-1', name: map, role: map, runs: %s, first: true, why: because,
     basis: %s, tasks: %d, low: %d, high: %d}
    """
        .formatted(runs, basis, tasks, low, high);
  }

  private static List<Trial> trial(String steps, Step... ran) {
    return trial("{steps: [" + steps + "]}", Map.of(), ran);
  }

  private static List<Trial> trial(String forecast, Map<String, Integer> files, Step... ran) {
    return List.of(
        new Trial(
            new Platform(Release.V4_1_0, Engine.MR, Storage.LOCAL),
            new Scenario("example", Set.of(), "db", List.of(), List.of(), "select 1"),
            1,
            0,
            null,
            List.of(ran),
            files,
            JsonParser.parseString(forecast).getAsJsonObject(),
            new JsonObject()));
  }
}
