package io.hivescout.sandbox.history;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import io.hivescout.sandbox.Engine;
import io.hivescout.sandbox.Result;
import io.hivescout.sandbox.Sandbox;
import io.hivescout.sandbox.Step;
import io.hivescout.sandbox.TextData;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;

@ParameterizedClass
@MethodSource("io.hivescout.sandbox.Engine#selected")
class OutcomeIT {
  private static Sandbox hive;

  @Parameter Engine engine;

  @BeforeParameterizedClassInvocation
  static void start(Engine engine) {
    hive =
        Sandbox.builder()
            .engine(engine)
            .site("mapreduce.input.fileinputformat.split.maxsize", "100000")
            .site("tez.grouping.min-size", "100000")
            .site("hive.stats.column.autogather", "false")
            .start();
    hive.run("create table logs (" + TextData.COLUMNS + ")");
    hive.writeText("logs/a", 150_000);
    hive.writeText("logs/b", 120_000);
  }

  @AfterParameterizedClassInvocation
  static void stop() {
    hive.close();
  }

  @BeforeEach
  void reset() {
    hive.resetSettings();
  }

  @Test
  void givesTheTasksTheShuffleAndTheFilesThatWereAdded() {
    hive.run("create table appended (" + TextData.COLUMNS + ")");
    hive.writeText("appended/older", 1_000);
    hive.set("mapreduce.job.reduces=3");

    Result result = hive.run("insert into appended select * from logs distribute by k");

    assertThat(counted(result)).containsExactlyInAnyOrderElementsOf(result.steps());
    JsonObject reducer =
        steps(result).filter(step -> text(step, "role").equals("reduce")).findFirst().orElseThrow();
    assertThat(reducer.get("shuffleBytes").getAsLong()).isBetween(200_000L, 500_000L);
    assertThat(reducer.get("outputFiles").getAsInt()).isEqualTo(3);
    assertThat(reducer.get("outputBytes").getAsLong()).isEqualTo(270_000);
    assertThat(text(result.outcome().orElseThrow(), "status")).isEqualTo("succeeded");
  }

  @Test
  void parallelStagesKeepTheirOwnCounts() {
    hive.set("hive.exec.parallel=true", "mapreduce.job.reduces=2");
    Result result =
        hive.run(
            "select count(*) from (select k from logs group by k union all select count(*) from logs) u");
    assertThat(events(result.audit())).containsExactly("forecast", "outcome");
    assertThat(counted(result)).hasSizeGreaterThan(2).isSubsetOf(result.steps());
  }

  @Test
  void eachAttemptOfAFailingStatementHasOneForecastAndOneOutcome() {
    Result result = hive.tryRun("select assert_true(count(*) < 0) from logs");
    assertThat(result.error()).isPresent();
    hive.run("select count(*), max(s) from logs").audit();

    Map<String, List<JsonObject>> attempts =
        result.audit().stream()
            .collect(groupingBy(record -> String.valueOf(record.get("attempt"))));
    assertThat(attempts.values())
        .isNotEmpty()
        .allSatisfy(
            records -> {
              assertThat(events(records)).containsExactly("forecast", "outcome");
              assertThat(text(records.get(1), "status")).isEqualTo("failed");
              assertThat(records.get(1).getAsJsonArray("steps")).isEmpty();
            });
  }

  @Test
  void explainAnalyzeIsReportedOnce() {
    Result result = hive.run("explain analyze select g, count(*) from logs group by g");
    assertThat(result.console()).filteredOn(line -> line.contains("Scout: 1 job")).hasSize(1);
  }

  @Test
  void explainHasNoOutcome() {
    Result result = hive.run("explain select g, min(s) from logs group by g");
    hive.run("select count(*), min(s) from logs").audit();
    assertThat(events(result.audit())).containsExactly("forecast");
  }

  private static List<Step> counted(Result result) {
    return steps(result)
        .filter(step -> step.has("tasks"))
        .map(
            step ->
                new Step(
                    text(step, "stage"),
                    text(step, "name"),
                    text(step, "role"),
                    step.get("tasks").getAsInt()))
        .toList();
  }

  private static Stream<JsonObject> steps(Result result) {
    return result.outcome().orElseThrow().getAsJsonArray("steps").asList().stream()
        .map(JsonElement::getAsJsonObject);
  }

  private static List<String> events(List<JsonObject> records) {
    return records.stream().map(record -> text(record, "event")).toList();
  }

  private static String text(JsonObject json, String field) {
    return json.get(field).getAsString();
  }
}
