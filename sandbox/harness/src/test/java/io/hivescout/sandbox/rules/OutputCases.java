package io.hivescout.sandbox.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The rules about what is written. */
abstract class OutputCases {
  private static final String BY_PART = "insert overwrite table by_part partition (p) select ";

  private final Bench bench;

  OutputCases(Bench bench) {
    this.bench = bench;
  }

  @Test
  void smallFilesThatNothingMerges() {
    String sql = "insert overwrite table flat select id, k from modest distribute by id";

    Bench.Fixed fixed = bench.fixes("small-output-files", sql, "mapreduce.job.reduces=12");

    assertThat(fixed.warning().message())
        .contains("12 files", bench.byEngine("hive.merge.mapredfiles", "hive.merge.tezfiles"));
    fixed.warning().assertPromised(bench.hive().files("flat").size());
    bench.isQuiet("small-output-files", sql, "mapreduce.job.reduces=3");
  }

  @Test
  void bucketsAndSortedFilesAreNotMerged() {
    Warning buckets =
        bench.warns("small-output-files", "insert into bucketed select id, k from modest");
    Warning sorted =
        bench.warns(
            "small-output-files",
            "insert into flat select id, k from modest cluster by id",
            "mapreduce.job.reduces=12");

    assertThat(buckets.message()).contains("bucketed");
    assertThat(buckets.statements()).isEmpty();
    assertThat(sorted.statements()).isEmpty();
  }

  @Test
  void writersTimesPartitionsPassHivesLimit() {
    String sql = BY_PART + "id, '', g from big";
    String unsorted = bench.sortedInserts(false);

    Bench.Fixed fixed =
        bench.fixes("dynamic-partition-files", sql, unsorted, "hive.exec.max.created.files=10");

    assertThat(fixed.warning().fix()).isEqualTo("set " + bench.sortedInserts(true) + ";");
    fixed.warning().assertPromised(bench.hive().files("by_part").size());
    bench.isQuiet("dynamic-partition-files", sql, unsorted);
  }

  @Test
  @Tag("long")
  void morePartitionsThanHiveAllows() {
    String sql = BY_PART + "id, '', g from big";

    for (String key :
        List.of("hive.exec.max.dynamic.partitions", "hive.exec.max.dynamic.partitions.pernode")) {
      Bench.Fixed fixed =
          bench.fixes("dynamic-partition-files", sql, bench.sortedInserts(false), key + "=3");

      assertThat(fixed.warning().message()).contains("(" + key + ")");
      fixed.warning().assertPromised(bench.hive().run("show partitions by_part").rows().size());
    }
  }

  @Test
  @Tag("long")
  void twoThousandMappersTimesSeventySixPartitions() {
    Warning warning =
        bench.warns(
            "dynamic-partition-files",
            BY_PART + "region, '', region from crumbs",
            bench.byEngine(MapperCases.UNCOMBINED, "hive.compute.splits.in.am=false"),
            bench.sortedInserts(false));

    assertThat(warning.message())
        .containsPattern("2,000 writers x about 7\\d partitions")
        .contains("100,000");
    assertThat(warning.fix()).isEqualTo("set " + bench.sortedInserts(true) + ";");
  }

  @Test
  void onePartitionHoldsNineTenthsUnderASortedInsert() {
    String sql = BY_PART + "id, s, p from lopsided";

    Bench.Fixed fixed = bench.fixes("skewed-key", sql, bench.sortedInserts(true));

    assertThat(fixed.warning().message()).contains("one value of lopsided.p holds 90%");
    fixed.warning().assertPromised(fixed.result().tasks("map"));
  }

  @Test
  void noSettingUndoesTheStatementsOwnDistributeBy() {
    String sql = BY_PART + "id, s, p from lopsided distribute by p";

    Warning warning = bench.warns("skewed-key", sql, bench.sortedInserts(true));

    assertThat(warning.statements()).isEmpty();
    assertThat(warning.fix()).contains("a finer one");
    assertThat(bench.warns("skewed-key", sql, bench.sortedInserts(false)).message())
        .contains("holds 90%");
  }

  @Test
  void anEarlierRunRevealsALargePartitionThatStatisticsHide() {
    String sql = BY_PART + "id, s, if(k < 90, 0, g) from big";
    bench.isQuiet("skewed-key", sql, bench.sortedInserts(true));
    bench.run(sql, bench.sortedInserts(true));

    assertThat(bench.warns("skewed-key", sql, bench.sortedInserts(true)).message())
        .containsPattern("holds 9\\d% of the rows");
  }

  @Test
  void aPartitionColumnThatIsAlwaysNull() {
    String sql = BY_PART + "id, s, never from holes";

    for (boolean sorted : new boolean[] {true, false}) {
      assertThat(bench.warns("skewed-key", sql, bench.sortedInserts(sorted)).message())
          .contains("holes.never", "NULL", "default partition");
    }
  }
}
