package io.hivescout.sandbox.tuning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.hivescout.sandbox.Engine;
import io.hivescout.sandbox.Release;
import io.hivescout.sandbox.Result;
import io.hivescout.sandbox.Sandbox;
import io.hivescout.sandbox.Step;
import io.hivescout.sandbox.tuning.Workload.Fault;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

@ParameterizedClass
@MethodSource("io.hivescout.sandbox.Engine#selected")
class TuningIT {
  private static final String FEW_GROUPS = "select k % 20, max(s) from events group by k % 20";
  private static final String SMALL_FILES = "select count(*), min(s) from crumbs";
  private static Sandbox hive;

  private final Engine engine;

  TuningIT(Engine engine) {
    this.engine = engine;
  }

  @BeforeParameterizedClassInvocation
  static void start(Engine engine) {
    hive = MisSizedCluster.configure(Sandbox.builder().engine(engine)).start();
    MisSizedCluster.load(hive);
  }

  @AfterParameterizedClassInvocation
  static void stop() {
    hive.close();
  }

  @BeforeEach
  void reset() {
    hive.resetSettings();
  }

  @TestFactory
  Stream<DynamicTest> mendsEachWorkloadAndKeepsItsRows() {
    return DynamicTest.stream(
        Workload.ALL.stream().filter(workload -> workload.engine() == engine),
        Workload::toString,
        this::check);
  }

  private void check(Workload workload) {
    Workload.Runs runs = workload.runBothWays(hive);
    Result tuned = runs.tuned().result();
    Result untuned = runs.untuned().result();

    assertThat(runs.tuned().hasSameRowsAs(runs.untuned())).as("the same rows").isTrue();
    assertThat(Audited.changes(untuned)).isEmpty();
    assertThat(Audited.assertExactCountsRan(tuned))
        .isGreaterThanOrEqualTo(Audited.assertExactCountsRan(untuned));
    if (needsConf(workload) && !isolatesStatements()) {
      assertThat(tuned.steps()).isEqualTo(untuned.steps());
      assertThat(tuned.scoutLines()).anyMatch(line -> line.contains("lever is skipped"));
      return;
    }
    assertThat(Audited.changes(tuned))
        .as("%s", tuned.console())
        .isNotEmpty()
        .allMatch(change -> change.startsWith(workload.lever()));
    assertThat(tuned.console()).anyMatch(line -> line.contains("Scout tuned [" + workload.lever()));
    switch (workload.fault()) {
      case TOO_MANY_TASKS ->
          assertThat(runs.tuned().tasks() * 2).isLessThan(runs.untuned().tasks());
      case TOO_FEW_MAPPERS, TOO_FEW_REDUCERS ->
          assertThat(runs.tuned().largestTask() * 2).isLessThan(runs.untuned().largestTask());
      case SMALL_FILES ->
          assertThat(runs.tuned().files())
              .hasSize(1)
              .hasSizeLessThan(runs.untuned().files().size());
    }
  }

  @Test
  void explainShowsTheChangeThatWouldBeMade() {
    hive.set("scout.tune= ORC , Mappers");
    assertThat(hive.run("explain select min(s) from striped").console())
        .anyMatch(line -> line.contains("Scout would tune [orc]") && line.contains("BI -> ETL"));
  }

  @Test
  void isOffByDefault() {
    assertThat(Audited.changes(hive.run("explain " + SMALL_FILES))).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "mapreduce.job.reduces=3",
        "mapred.reduce.tasks=3",
        "hiveconf:mapreduce.job.reduces=3",
        "hive.exec.reducers.bytes.per.reducer=60000"
      })
  void leavesReducersThatTheSessionChose(String assignment) {
    assumeTrue(engine == Engine.MR);
    hive.set("scout.tune=reducers");
    assertThat(Audited.changes(hive.run("explain " + FEW_GROUPS)))
        .containsExactly("reducers reduce");
    hive.set(assignment);
    assertThat(Audited.changes(hive.run("explain " + FEW_GROUPS))).isEmpty();
  }

  @Test
  void leavesSplitsAndMergesThatTheSessionChose() {
    hive.set(
        "scout.tune=all",
        "mapred.max.split.size=400000",
        "hive.exec.orc.split.strategy=BI",
        "hive.merge.tezfiles=false",
        "hive.merge.mapfiles=false",
        "hive.merge.mapredfiles=false",
        "mapreduce.job.reduces=2");
    assertThat(
            Stream.of(
                SMALL_FILES,
                "select min(s) from striped",
                "create table other as select * from crumbs distribute by k"))
        .allSatisfy(sql -> assertThat(Audited.changes(hive.run("explain " + sql))).isEmpty());
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void pinsTheCountOfAJoin(boolean autoParallelism) {
    String sql =
        "select a.k, count(*) from unanalysed a join unanalysed b on a.id = b.id where a.g = 1 group by a.k";
    hive.set(
        "hive.auto.convert.join=false",
        "hive.exec.reducers.max=8",
        "hive.tez.auto.reducer.parallelism=" + autoParallelism);
    List<String> rows = hive.run(sql).rows();
    hive.set("scout.tune=reducers", "scout.tune.reducers.min=3", "scout.tune.reducers.max=3");

    Result pinned = hive.run(sql);

    assertThat(pinned.steps())
        .filteredOn(step -> step.role().equals("reduce"))
        .hasSize(2)
        .allMatch(step -> step.tasks() == 3);
    assertThat(pinned.rows()).isNotEmpty().containsExactlyInAnyOrderElementsOf(rows);
  }

  @Test
  void boundsThatCrossSkipTheLever() {
    hive.set("scout.tune=reducers", "scout.tune.reducers.min=5", "scout.tune.reducers.max=2");
    Result result = hive.run("explain " + FEW_GROUPS);
    assertThat(Audited.changes(result)).isEmpty();
    assertThat(result.console())
        .anyMatch(line -> line.contains("scout.tune.reducers.min=5 is above"));
  }

  @Test
  void aSortHiddenInAViewIsNotMerged() {
    assumeTrue(isolatesStatements());
    hive.set("hive.remove.orderby.in.subquery=false");
    hive.run("create view sorted as select * from unanalysed cluster by id");
    hive.set("mapreduce.job.reduces=2", "scout.tune=merge");
    Result result = hive.run("create table from_view as select * from sorted");
    assertThat(result.tasks("merge")).isZero();
    assertThat(Audited.changes(result)).isEmpty();
  }

  /** Combine would pass over the subdirectories that ORC reads before Hive 4. */
  @Test
  void filesInSubdirectoriesAreNotCombined() {
    assumeTrue(engine == Engine.MR);
    MisSizedCluster.text(hive, "nested", 8, 1_000);
    hive.set("scout.tune=mappers");
    assertThat(Audited.changes(hive.run("explain select min(s) from nested"))).isNotEmpty();
    hive.writeText("nested/below/part", 1_000);
    assertThat(Audited.changes(hive.run("explain select min(s) from nested"))).isEmpty();
  }

  @Test
  void noChangeOutlastsItsStatement() {
    String probe = "select min(s) from striped";
    List<Step> before = hive.run(probe).steps();
    hive.set("scout.tune=all");
    List<String> settings = lastingSettings();
    List<String> table = hive.run("show create table striped").rows();

    assertThat(Audited.changes(hive.run(probe))).isNotEmpty();
    hive.run(SMALL_FILES);
    assertThat(hive.tryRun("select assert_true(min(s) = '') from striped").error()).isPresent();
    assertThat(hive.tryRun("create table broken as select missing from crumbs").error())
        .isPresent();

    assertThat(lastingSettings()).isEqualTo(settings);
    assertThat(hive.run("show create table striped").rows()).isEqualTo(table);
    hive.set("scout.tune=none");
    assertThat(hive.run(probe).steps()).isEqualTo(before);
  }

  private static List<String> lastingSettings() {
    return hive.run("set -v").rows().stream()
        .filter(
            line ->
                line.matches(
                    "(hive\\.merge|tez\\.grouping|.*split|.*input\\.format=|.*\\.reduce[rs]).*"))
        .sorted()
        .toList();
  }

  private static boolean needsConf(Workload workload) {
    return workload.fault() == Fault.SMALL_FILES
        || (workload.engine() == Engine.TEZ && workload.lever().equals("mappers"));
  }

  private static boolean isolatesStatements() {
    return hive.release().atLeast(Release.V3_1_3);
  }
}
