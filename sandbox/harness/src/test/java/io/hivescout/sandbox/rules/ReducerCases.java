package io.hivescout.sandbox.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.hivescout.sandbox.Release;
import org.junit.jupiter.api.Test;

/** The rules about shuffles. */
abstract class ReducerCases {
  private static final String SPREAD = "select id, s from big distribute by id";

  private final Bench bench;

  ReducerCases(Bench bench) {
    this.bench = bench;
  }

  @Test
  void farMoreReducersThanGroups() {
    String sql = "select g, sum(id) from big group by g";

    Bench.Fixed fixed = bench.fixes("too-many-reducers", sql, "mapreduce.job.reduces=24");

    assertThat(fixed.warning().message()).contains("24 reducers", "5 keys");
    fixed.warning().assertPromised(fixed.result().tasks("reduce"));
    bench.isQuiet("too-many-reducers", SPREAD, "mapreduce.job.reduces=24");
  }

  /** On Hive 3 the second join hashes its sides differently, so another count loses other rows. */
  @Test
  void noCountIsOfferedForAJoinThatHiveHashesInTwoWays() {
    assumeTrue(!bench.isOnTez());
    String sql = "select c.s from big a join big b on a.id = b.id join big c on b.s = c.s";

    Warning warning = bench.warns("too-few-reducers", sql, "hive.exec.reducers.max=1");

    assertThat(warning.statements().isEmpty())
        .as(warning.toString())
        .isEqualTo(bench.hive().release() == Release.V3_1_3);
  }

  @Test
  void theCapLeavesTooFewReducers() {
    Bench.Fixed fixed = bench.fixes("too-few-reducers", SPREAD, "hive.exec.reducers.max=2");

    assertThat(fixed.warning().message()).contains("capped by hive.exec.reducers.max");
    fixed.warning().assertPromised(fixed.result().tasks("reduce"));
    bench.isQuiet("too-few-reducers", SPREAD, "hive.exec.reducers.max=6");
  }

  @Test
  void highlyCompressedOrcGetsTooFewReducersOnMapReduce() {
    String sql = "select id, h, s from packed_orc distribute by id";
    if (bench.isOnTez()) {
      bench.isQuiet("too-few-reducers", sql);
      return;
    }

    // Before any run, so that it is statistics and not history that tell.
    assertThat(bench.warns("too-few-reducers", sql).message())
        .contains("2 reducers", "size on disk", "compressed");
    Bench.Fixed fixed = bench.fixes("too-few-reducers", sql);
    fixed.warning().assertPromised(fixed.result().tasks("reduce"));
  }

  @Test
  void missingStatisticsMisleadTez() {
    assumeTrue(bench.isOnTez());
    String sql = "select id, s from unanalysed distribute by id";

    // Statistics that were gathered when the table was small mislead every release alike.
    bench.run(sql.replace("select id, s", "explain select id, s"));
    bench.run(
        "alter table unanalysed update statistics set ('numRows'='20', 'rawDataSize'='1000')");
    Bench.Fixed fixed = bench.fixes("too-few-reducers", sql);

    assertThat(fixed.warning().message())
        .contains("without column statistics for default.unanalysed");
    fixed.warning().assertPromised(fixed.result().tasks("reduce"));
  }

  @Test
  void orderByWithoutLimit() {
    assertThat(bench.warns("single-reducer", "select id, s from big order by s").message())
        .contains("ORDER BY without LIMIT");
    bench.isQuiet("single-reducer", "select id, s from big order by s limit 10");
    bench.isQuiet("single-reducer", "select id, s from modest order by s");
  }

  @Test
  void aLimitThatKeepsMostRowsSavesNothing() {
    assertThat(
            bench
                .warns("single-reducer", "select id, s from big order by s limit 1000000")
                .message())
        .contains("LIMIT keeps most rows");
    bench.isQuiet(
        "single-reducer",
        "select id, s from big order by s limit 10",
        "hive.limit.pushdown.memory.usage=0");
  }

  @Test
  void theSidesOfAJoinShareTheirKeys() {
    String sql = "select a.s from big a join big b on a.g = b.g where a.k = 1 and b.id > 0";

    assertThat(
            bench
                .warns(
                    "too-many-reducers",
                    sql,
                    "mapreduce.job.reduces=90",
                    "hive.auto.convert.join=false")
                .message())
        .contains("with 5 keys");
  }

  @Test
  void countDistinct() {
    String sql = "select count(distinct s) from big";

    if (bench.isOnTez()) {
      bench.isQuiet("single-reducer", sql);
    } else {
      assertThat(bench.warns("single-reducer", sql).message()).contains("DISTINCT");
    }
    bench.isQuiet("single-reducer", "select count(distinct g) from big");
  }

  @Test
  void aWindowWithNoPartition() {
    String sql = "select s, rank() over (%s order by id) from big";

    assertThat(bench.warns("single-reducer", sql.formatted("")).message()).contains("window");
    bench.isQuiet("single-reducer", sql.formatted("partition by k"));
  }

  @Test
  void aKeyThatTheWhereClausePins() {
    String sql = "select p, max(s) from lopsided where p = 0 group by p";

    assertThat(bench.warns("single-reducer", sql, "hive.map.aggr=false").message())
        .contains("one value");
    bench.isQuiet("single-reducer", sql);
  }

  @Test
  void aGrandTotalIsHarmlessUnlessMappersDoNotAggregate() {
    String sql = "select count(*), max(s) from big";

    Bench.Fixed fixed = bench.fixes("single-reducer", sql, "hive.map.aggr=false");

    fixed.warning().assertPromised(fixed.result().tasks("reduce"));
    bench.isQuiet("single-reducer", sql);
  }

  @Test
  void aJoinKeyThatIsMostlyNull() {
    String sql = "select h.s, b.s from holes h left join big b on h.%s = b.id";

    assertThat(bench.warns("skewed-key", sql.formatted("mostly")).message())
        .contains("holes.mostly is NULL in 90%");
    bench.isQuiet("skewed-key", sql.formatted("id"));
  }

  @Test
  void distributeByAFewValues() {
    String sql = "select g, k, s from big distribute by %s";
    String twice = "scout.rule.skewed-key.threshold=1.5";

    assertThat(bench.warns("skewed-key", sql.formatted("g"), twice).message())
        .contains("big.g has only 5 values");
    bench.isQuiet("skewed-key", sql.formatted("k"), twice);
  }
}
