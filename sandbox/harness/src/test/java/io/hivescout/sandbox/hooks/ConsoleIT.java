package io.hivescout.sandbox.hooks;

import static io.hivescout.sandbox.hooks.SharedHive.QUERY;
import static org.assertj.core.api.Assertions.assertThat;

import io.hivescout.sandbox.Result;
import io.hivescout.sandbox.Sandbox;
import java.util.List;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What Scout prints, and when it keeps silent. */
final class ConsoleIT {
  private static final String HEADLINE =
      "Scout: 1 job, 2 tasks, reads 5 KB in 1 file \\((MapReduce|Tez), forecast in [\\d,]+ ms\\)";

  @AutoClose private static Sandbox hive;

  @BeforeAll
  static void start() {
    hive = SharedHive.start(Sandbox.builder());
  }

  @BeforeEach
  void reset() {
    hive.resetSettings();
  }

  @Test
  void aSmallJobGetsOneLine() {
    assertThat(hive.run(QUERY).scoutLines()).singleElement().asString().matches(HEADLINE);
  }

  @Test
  void aLargerJobGetsItsSteps() {
    hive.set("mapreduce.job.reduces=5");

    assertThat(hive.run(QUERY).scoutLines())
        .anyMatch(line -> line.matches("  Stage-1 .* 5 +exact .*"));
  }

  @Test
  void fullGivesAlignedStepsEvenForASmallJob() {
    hive.set("scout.console= FULL ");

    assertIsFull(hive.run(QUERY).scoutLines());
  }

  @ParameterizedTest
  @ValueSource(strings = {"warnings", "Off"})
  void theQuietLevelsStillRecord(String level) {
    hive.set("scout.console=" + level);

    Result result = hive.run(QUERY);

    assertThat(result.scoutLines()).isEmpty();
    assertThat(result.forecast()).isPresent();
  }

  @Test
  void explainIsAlwaysFullAndRunsNothing() {
    hive.set("scout.console=off");

    Result result = hive.run("explain " + QUERY);

    assertIsFull(result.scoutLines());
    assertThat(result.steps()).isEmpty();
    assertThat(result.forecast().orElseThrow().get("explain").getAsBoolean()).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "explain authorization " + QUERY,
        "select * from t limit 1",
        "explain select * from t limit 1",
        "show tables",
        "create table if not exists other (a int)"
      })
  void printsAndRecordsNothing(String sql) {
    hive.set("scout.console=full");

    assertLeftNoTrace(hive.run(sql));
  }

  @Test
  void canBeTurnedOff() {
    hive.set("scout.enabled=FALSE");

    assertLeftNoTrace(hive.run(QUERY));
  }

  @Test
  void eachBadValueGetsOneLineAndTheQueryRuns() {
    hive.set("scout.enabled=maybe", "scout.tune=fast", "scout.limit.bytes=-1");

    Result result = hive.run(QUERY);

    assertThat(result.rows()).hasSize(5);
    assertThat(result.scoutLines())
        .satisfiesExactly(
            line -> assertThat(line).contains("scout.enabled='maybe'", "true or false"),
            line -> assertThat(line).contains("scout.tune='fast'", "none, all or a list"),
            line -> assertThat(line).contains("scout.limit.bytes='-1'", "256mb"),
            line -> assertThat(line).matches(HEADLINE));
  }

  @Test
  void valuesAreReadAsPeopleTypeThem() {
    hive.set(
        "scout.enabled=TRUE",
        "scout.tune=Reducers, ORC",
        "scout.budget=50,000ms",
        "scout.limit.bytes='256 mb'");

    assertIsFull(hive.run("explain " + QUERY).scoutLines());
  }

  private static void assertIsFull(List<String> lines) {
    assertThat(lines)
        .satisfiesExactly(
            line -> assertThat(line).matches(HEADLINE),
            line -> assertThat(line).matches("  Stage-1  (map|Map 1) +1  exact  \\S.*"),
            line -> assertThat(line).matches("  Stage-1  (reduce|Reducer 2)  1  exact  \\S.*"));
    assertThat(lines.get(1).indexOf("exact")).isEqualTo(lines.get(2).indexOf("exact"));
  }

  private static void assertLeftNoTrace(Result result) {
    // Records are written in order, so once a later one is in, none of this statement's can follow.
    hive.resetSettings();
    assertThat(hive.run("explain " + QUERY).forecast()).isPresent();

    assertThat(result.scoutLines()).isEmpty();
    assertThat(result.queryId()).isPresent();
    assertThat(result.audit()).isEmpty();
  }
}
