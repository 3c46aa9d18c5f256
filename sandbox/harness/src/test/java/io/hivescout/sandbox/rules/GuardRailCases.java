package io.hivescout.sandbox.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivescout.sandbox.Result;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Blocking, limits, and how much is printed. */
abstract class GuardRailCases {
  private static final String GZIP = "select sum(id) from huge_gzip";
  private static final String BLOCK = "scout.rule.unsplittable-input=block";
  private static final String PARTITIONS = "select sum(id) from lopsided where p > 0";

  private final Bench bench;

  GuardRailCases(Bench bench) {
    this.bench = bench;
  }

  @Test
  void aBlockedStatementStartsNoJobAndHasOneOutcome() {
    Result result = bench.tryRun(GZIP, BLOCK);

    assertThat(result.error().orElseThrow())
        .contains("Scout blocks [unsplittable-input]", "KB", "Fix:");
    assertThat(Warning.printed(result, "unsplittable-input")).isPresent();
    assertThat(result.console()).noneMatch(line -> line.contains("at io.hivescout.B"));
    assertThat(result.steps()).isEmpty();
    assertThat(result.audit())
        .filteredOn(record -> record.has("status"))
        .extracting(record -> record.get("status").getAsString())
        .containsExactly("blocked");
  }

  @Test
  void explainIsNotBlockedUnlessItRunsTheQuery() {
    assertThat(bench.tryRun("explain " + GZIP, BLOCK).error()).isEmpty();
    Result analysed = bench.tryRun("explain analyze " + GZIP, BLOCK);

    assertThat(analysed.error().orElseThrow()).contains("Scout blocks");
    assertThat(analysed.steps()).isEmpty();
  }

  @Test
  void limitsBlockOnlyBeyondTheirValue() {
    for (String limit : List.of("partitions=3", "bytes=99kb", "tasks=1")) {
      assertThat(bench.tryRun(PARTITIONS, "scout.limit." + limit).error().orElseThrow())
          .contains("[query-limit]", "scout.limit." + limit.substring(0, limit.indexOf('=')));
    }
    bench.isQuiet(
        "query-limit",
        PARTITIONS,
        "scout.limit.partitions=4",
        "scout.limit.bytes=100kb",
        "scout.limit.tasks=50");
  }

  @Test
  void aTinyBudgetIsNoWayRoundALimit() {
    assertThat(bench.tryRun(PARTITIONS, "scout.limit.partitions=3", "scout.budget=1ms").error())
        .hasValueSatisfying(error -> assertThat(error).contains("4 partitions"));
    assertThat(
            bench
                .tryRun("select sum(id) from big", "scout.limit.bytes=500kb", "scout.budget=1ms")
                .error())
        .hasValueSatisfying(error -> assertThat(error).contains("scout.limit.bytes"));
  }

  @Test
  void aGuessOnlyWarns() {
    String sql = "select id, s from big where s like '%a%' order by s";

    Result result =
        bench.run(
            "explain " + sql,
            "scout.rule.single-reducer=block",
            "scout.rule.single-reducer.threshold=1");

    assertThat(Bench.said(result)).contains("Scout warning [single-reducer]");
  }

  @Test
  void aRuleCanBeSwitchedOffAndABadValueGetsOneLine() {
    bench.isQuiet("unsplittable-input", GZIP, "scout.rule.unsplittable-input=off");
    Result result = bench.run("explain " + GZIP, "scout.rule.unsplittable-input.threshold=lots");

    assertThat(result.console()).filteredOn(line -> line.contains("is not valid")).hasSize(1);
    assertThat(Warning.recorded(result)).contains("unsplittable-input");
  }

  @Test
  void theConsoleGetsTheFewCostliestAndTheLogAll() {
    Result result =
        bench.run(
            "explain select a.s, b.s from huge_gzip a, lopsided b order by a.s",
            "mapreduce.job.mapss=1",
            "scout.consol=full");

    assertThat(Warning.recorded(result)).hasSizeGreaterThan(3);
    assertThat(result.console()).filteredOn(line -> line.contains("Scout warning")).hasSize(3);
    assertThat(Bench.said(result)).contains("[cartesian-product]", "in the audit record");
  }
}
