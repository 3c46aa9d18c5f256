package io.hivescout.sandbox.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The rules about what mappers read. */
abstract class MapperCases {
  static final String MAX_SPLIT = "mapreduce.input.fileinputformat.split.maxsize";
  static final String UNCOMBINED = "hive.input.format=org.apache.hadoop.hive.ql.io.HiveInputFormat";

  private final Bench bench;

  MapperCases(Bench bench) {
    this.bench = bench;
  }

  @Test
  void aSessionsTinySplitSizeMakesTooManyMappers() {
    Bench.Fixed fixed =
        bench.fixes("too-many-mappers", "select sum(id) from tiny_gzips", tinySplits());

    assertThat(fixed.warning().message()).contains("30 mappers", "the session set");
    fixed.warning().assertPromised(fixed.result().tasks("map"));
    bench.isQuiet("too-many-mappers", "select sum(id) from few_gzips", tinySplits());
  }

  @Test
  void noSplitSizeIsOfferedWhereItCouldChangeTheRows() {
    for (String sql :
        List.of(
            "select collect_list(id) from tiny_gzips",
            "select sum(rand(1)) from tiny_gzips",
            "select sum(id) from tiny_gzips tablesample (2 rows)",
            "select transform (id) using 'cat' from tiny_gzips",
            "select id, k from tiny_gzips sort by k",
            "select id, k from tiny_gzips cluster by k",
            "select id, k from tiny_gzips order by k limit 3",
            "select id, row_number() over (partition by g order by k) from tiny_gzips")) {
      assertThat(bench.warns("too-many-mappers", sql, tinySplits()).fix())
          .as(sql)
          .startsWith("No setting is offered");
    }
  }

  @Test
  void aLimitOnATotalOrderIsNoObstacle() {
    String sql = "select k, count(*) n from tiny_gzips group by k order by n, k limit 3";

    assertThat(bench.warns("too-many-mappers", sql, tinySplits()).statements()).isNotEmpty();
  }

  @Test
  void aSessionsHugeSplitSizeLeavesTooFewMappers() {
    String sql = "select sum(id) from big";
    String[] huge = {
      bench.byEngine(MAX_SPLIT + "=100000000", "tez.grouping.split-count=1"),
      "scout.rule.too-few-mappers.threshold=2"
    };

    Bench.Fixed fixed = bench.fixes("too-few-mappers", sql, huge);

    assertThat(fixed.warning().message()).contains("1.2 MB", "1 mapper");
    fixed.warning().assertPromised(fixed.result().tasks("map"));
    bench.isQuiet("too-few-mappers", "select sum(id) from modest", huge);
  }

  @Test
  void smallFilesThatAreNotCombined() {
    String sql = "select sum(id) from tiny_gzips";

    Bench.Fixed fixed = bench.fixes("small-input-files", sql, uncombined());

    fixed.warning().assertPromised(fixed.result().tasks("map"));
    bench.isQuiet("small-input-files", sql);
    bench.isQuiet("small-input-files", "select sum(id) from few_gzips", uncombined());
  }

  @Test
  @Tag("long")
  void thousandsOfTinyGzipFilesWithCombiningOff() {
    String sql = "select sum(region) from crumbs";

    assertThat(bench.warns("small-input-files", sql, uncombined()).message())
        .contains("2,000 files", "not combined", "2,000 mappers");
    assertThat(Warning.recorded(bench.run("explain " + sql, uncombined())))
        .containsExactly("small-input-files");
  }

  @Test
  void oneHugeGzipFile() {
    String sql = "select sum(id) from huge_gzip";

    Warning warning = bench.warns("unsplittable-input", sql);

    assertThat(warning.message()).contains("default.huge_gzip", "gzip cannot be split");
    assertThat(warning.statements()).isEmpty();
    assertThat(Warning.recorded(bench.run("explain " + sql))).containsExactly("unsplittable-input");
    bench.isQuiet("unsplittable-input", "select sum(id) from huge_bzip");
  }

  @Test
  void aHeaderLineKeepsAFileWholeBeforeHive4() {
    String sql = "select sum(id) from headed";

    if (bench.isHive4()) {
      bench.isQuiet("unsplittable-input", sql, UNCOMBINED);
    } else {
      assertThat(bench.warns("unsplittable-input", sql, UNCOMBINED).message()).contains("header");
    }
  }

  @Test
  void etlOnManyFooters() {
    String sql = "select sum(id) from many_orcs";
    String etl = "hive.exec.orc.split.strategy=ETL";

    Bench.Fixed fixed =
        bench.fixes(
            "orc-split-strategy",
            sql,
            perFile(),
            etl,
            "scout.rule.orc-split-strategy.threshold=0.04");

    assertThat(fixed.warning().message()).contains("footers of 12 ORC files");
    fixed.warning().assertPromised(fixed.result().tasks("map"));
    bench.isQuiet("orc-split-strategy", sql, perFile(), etl);
  }

  @Test
  void biOnALargeFileOfManyStripes() {
    String sql = "select sum(length(s)) from striped_orc";
    String bi = "hive.exec.orc.split.strategy=BI";

    Bench.Fixed fixed = bench.fixes("orc-split-strategy", sql, perFile(), bi);

    assertThat(fixed.warning().fix()).isEqualTo("set hive.exec.orc.split.strategy=ETL;");
    fixed.warning().assertPromised(fixed.result().tasks("map"));
    bench.isQuiet("orc-split-strategy", "select sum(id) from many_orcs", perFile(), bi);
  }

  private String[] tinySplits() {
    return bench.isOnTez()
        ? new String[] {"tez.grouping.min-size=10", "tez.grouping.max-size=100"}
        : new String[] {MAX_SPLIT + "=100"};
  }

  private String uncombined() {
    return bench.byEngine(UNCOMBINED, "hive.compute.splits.in.am=false");
  }

  private String perFile() {
    return bench.byEngine(UNCOMBINED, "hive.compute.splits.in.am=true");
  }
}
