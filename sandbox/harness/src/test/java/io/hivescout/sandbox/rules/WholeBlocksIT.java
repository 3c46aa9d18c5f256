package io.hivescout.sandbox.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.hivescout.sandbox.Release;
import io.hivescout.sandbox.Sandbox;
import io.hivescout.sandbox.Storage;
import io.hivescout.sandbox.TextData;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Only HDFS has blocks, and the sandbox's hold 128 KiB. */
@Tag("long")
class WholeBlocksIT {
  @Test
  void aMaximumSplitSizeIsOvershotByWholeBlocks() {
    assumeTrue(Release.selected() == Release.V4_1_0, "the mini HDFS runs with this release");
    try (Bench bench = new Bench(Sandbox.builder().storage(Storage.HDFS))) {
      String sql = "select sum(id) from blocks";
      bench.run("create table blocks (%s)".formatted(TextData.COLUMNS));
      bench.hive().writeText("blocks/0", 16 * 128 * 1024);

      Bench.Fixed fixed = bench.fixes("too-few-mappers", sql, MapperCases.MAX_SPLIT + "=140000");

      assertThat(fixed.warning().message()).contains("whole blocks of 131 KB", "262 KB", "not 15");
      fixed.warning().assertPromised(fixed.result().tasks("map"));
      bench.isQuiet("too-few-mappers", sql, MapperCases.MAX_SPLIT + "=250000");
    }
  }
}
