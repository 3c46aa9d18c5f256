package io.hivescout.sandbox.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivescout.sandbox.Result;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** The rules about what the session set. They speak once, so each case has values of its own. */
abstract class SettingCases {
  private static final String SMALL = "select sum(id) from modest";

  private final Bench bench;

  SettingCases(Bench bench) {
    this.bench = bench;
  }

  @BeforeEach
  void forgetWhatWasSaid() {
    bench.hive().newSession();
  }

  @Test
  void aPlainSmallJobHasNoFinding() {
    assertThat(Warning.recorded(bench.run("select g, sum(id) from modest group by g"))).isEmpty();
    assertThat(Warning.recorded(bench.run("insert into flat select id, k from modest"))).isEmpty();
    assertThat(Warning.recorded(bench.run(SMALL))).isEmpty();
  }

  @Test
  void theOtherEnginesMergeFlag() {
    String sql = "insert overwrite table flat select id, k from modest distribute by id";
    String idle = bench.byEngine("hive.merge.tezfiles", "hive.merge.mapredfiles");
    String heeded = bench.byEngine("hive.merge.mapredfiles", "hive.merge.tezfiles");

    Bench.Fixed fixed =
        bench.fixes("setting-ignored", sql, idle + "=true", "mapreduce.job.reduces=3");

    assertThat(fixed.warning().message()).startsWith(idle);
    fixed.warning().assertPromised(bench.hive().files("flat").size());
    bench.isQuiet("setting-ignored", sql, heeded + "=true");
  }

  @Test
  void keysThatThisEngineOrPlanDoesNotRead() {
    String orc = "select sum(id) from many_orcs";
    String strategy = "hive.exec.orc.split.strategy=BI";
    if (bench.isOnTez()) {
      assertThat(bench.warns("setting-ignored", SMALL, MapperCases.UNCOMBINED).fix())
          .contains("hive.tez.input.format");
      bench.isQuiet("setting-ignored", orc, strategy);
    } else {
      assertThat(bench.warns("setting-ignored", orc, strategy).message()).contains("Combine");
      bench.isQuiet("setting-ignored", orc, strategy, MapperCases.UNCOMBINED);
    }
  }

  @Test
  void aReducerCountWhereThePlanFixesIt() {
    String count = "mapred.reduce.tasks=5";

    assertThat(bench.warns("setting-ignored", "select id from modest order by id", count).message())
        .contains("mapreduce.job.reduces", "1 reducer, fixed by ORDER BY");
    bench.isQuiet("setting-ignored", "select g, sum(id) from modest group by g", count);
  }

  @Test
  void aSplitSizeOnGzip() {
    String size = MapperCases.MAX_SPLIT + "=70000";

    assertThat(bench.warns("setting-ignored", "select sum(id) from huge_gzip", size).message())
        .contains("cannot be split");
    bench.isQuiet("setting-ignored", "select sum(id) from striped_orc", size);
  }

  @Test
  void keysThatAreOneSlipAway() {
    Map.of(
            "mapreduce.job.reducers", "mapreduce.job.reduces",
            "Mapred.Reduce.Tasks", "mapred.reduce.tasks",
            "hiveconf:Hive.exec.dynamici.partition", "hive.exec.dynamic.partition",
            "tez.grouping.min.size", "tez.grouping.min-size",
            "scout.rule.skewed-keys", "scout.rule.skewed-key")
        .forEach(
            (typed, meant) -> {
              Warning warning = bench.warns("setting-misspelt", SMALL, typed + "=hunter2");

              assertThat(warning.fix()).isEqualTo("Spell it " + meant + ".");
              assertThat(warning.toString()).doesNotContain("hunter2");
            });
    bench.isQuiet("setting-misspelt", SMALL, "my.own.variable=1", "mapred.job.queue.name=default");
  }

  @Test
  void aSessionIsToldOnceForEachValueAndTheLogEachTime() {
    bench.warns("setting-misspelt", SMALL, "mapreduce.job.reducers=7");

    Result again = bench.run("explain " + SMALL, "mapreduce.job.reducers=7");

    assertThat(Warning.printed(again, "setting-misspelt")).isEmpty();
    assertThat(Warning.recorded(again)).containsExactly("setting-misspelt");
    bench.warns("setting-misspelt", SMALL, "mapreduce.job.reducers=8");
  }

  @Test
  void aMinimumAboveTheMaximum() {
    String key =
        bench.byEngine(
            "mapreduce.input.fileinputformat.split.minsize.per.node", "tez.grouping.min-size");

    Bench.Fixed fixed = bench.fixes("setting-conflict", "select sum(id) from big", key + "=600000");

    assertThat(fixed.warning().message()).contains(key, "fail");
    fixed.warning().assertPromised(fixed.result().tasks("map"));
  }

  @Test
  void aHeapLargerThanItsContainer() {
    String options = bench.byEngine("mapreduce.map.java.opts", "hive.tez.java.opts");
    String container =
        bench.byEngine("mapreduce.map.memory.mb", "hive.tez.container.size") + "=512";

    Bench.Fixed fixed =
        bench.fixes("setting-conflict", SMALL, options + "=-Dkey=hunter2 -Xmx600m", container);

    assertThat(fixed.warning().toString()).contains("600 MB", "512 MB").doesNotContain("hunter2");
    bench.isQuiet("setting-conflict", SMALL, options + "=-Xmx400m", container);
  }
}
