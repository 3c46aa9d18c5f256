package io.hivescout.sandbox.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivescout.sandbox.Release;
import org.junit.jupiter.api.Test;

/** The rules about joins, scans and how a statement is written. */
abstract class QueryCases {
  private static final String TWICE =
      "with totals as (select k, sum(id) n from %s group by k)"
          + " select a.k, b.n from totals a join totals b on a.k = b.k + 1";

  private final Bench bench;

  QueryCases(Bench bench) {
    this.bench = bench;
  }

  @Test
  void aJoinWithNoEquality() {
    assertThat(
            bench
                .warns("cartesian-product", "select max(a.id + b.id) from big a, modest b")
                .message())
        .contains("default.big", "default.modest", "pairs");
    bench.isQuiet("cartesian-product", "select max(a.id) from big a, modest b where a.id = b.id");
    bench.isQuiet(
        "cartesian-product", "select max(a.id + b.m) from big a, (select sum(id) m from modest) b");
  }

  @Test
  void aSmallSideJustOverTheLimit() {
    String sql = "select sum(length(concat(b.s, l.s))) from big b join lookup l on b.k = l.k";

    Bench.Fixed fixed = bench.fixes("map-join-missed", sql);

    assertThat(fixed.warning().message()).contains("default.lookup");
    assertThat(fixed.result().tasks("reduce")).as("only the grand total's reducer").isEqualTo(1);
    bench.isQuiet("map-join-missed", sql.replace("lookup", "holes").replace("l.k", "l.id"));
    bench.isQuiet("map-join-missed", sql.replace(" join ", " right join "));
  }

  @Test
  void everyPartitionIsRead() {
    String sql = "select sum(id) from lopsided";

    Warning warning = bench.warns("full-partition-scan", sql);

    assertThat(warning.message()).contains("all 5 partitions of default.lopsided", "1 MB");
    bench.isQuiet("full-partition-scan", sql + " where p < 4");
  }

  @Test
  void aWithClauseThatIsComputedTwice() {
    assertThat(bench.warns("repeated-cte", TWICE.formatted("big"), unshared()).message())
        .contains("WITH totals", "2 times");
    bench.isQuiet("repeated-cte", TWICE.formatted("modest"), unshared());
    bench.isQuiet(
        "repeated-cte",
        "with ids as (select id from big) select max(a.id) from ids a join ids b on a.id = b.id",
        unshared());
  }

  @Test
  void materialisingIsOfferedWhereHiveCanDoIt() {
    String sql = TWICE.formatted("big");
    if (!bench.isOnTez() && bench.isHive4()) {
      assertThat(bench.warns("repeated-cte", sql).statements()).isEmpty();
      return;
    }

    bench.fixes("repeated-cte", sql, unshared());

    assertThat(bench.hive().run("explain " + sql).rows())
        .filteredOn(line -> line.matches(".*(alias: big|default@big).*"))
        .hasSize(1);
  }

  @Test
  void aRandomWithClauseIsNotMaterialisedForTheUser() {
    String sql = TWICE.formatted("big where rand() < 0.5");

    assertThat(bench.warns("repeated-cte", sql, unshared()).statements()).isEmpty();
  }

  @Test
  void aWhereOnTheNullSupplyingSide() {
    String sql = "select sum(a.id) from big a left join modest b on a.id = b.id ";

    assertThat(bench.warns("outer-join-filter", sql + "where b.g = 4711").message())
        .contains("b.g", "an inner join")
        .doesNotContain("4711");
    assertThat(bench.warns("outer-join-filter", sql + "where coalesce(b.g, 1) = 1").message())
        .contains("cannot be pushed");
    bench.isQuiet("outer-join-filter", sql + "and b.g = 1 where a.g = 1");
    bench.isQuiet("outer-join-filter", sql + "where b.id is null");
  }

  @Test
  void aWhereThatDoesNotNameItsTable() {
    String sql = "select sum(a.id) from big a left join holes h on a.id = h.id where %s = 1";

    assertThat(bench.warns("outer-join-filter", sql.formatted("mostly")).message())
        .contains("h.mostly");
    bench.isQuiet("outer-join-filter", sql.formatted("g"));
  }

  /** From Hive 3, Tez would scan the table once. */
  private String[] unshared() {
    return bench.hive().release().atLeast(Release.V3_1_3)
        ? new String[] {"hive.optimize.shared.work=false"}
        : new String[0];
  }
}
