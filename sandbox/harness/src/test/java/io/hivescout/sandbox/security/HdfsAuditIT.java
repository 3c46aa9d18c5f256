package io.hivescout.sandbox.security;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.hivescout.sandbox.Engine;
import io.hivescout.sandbox.Release;
import io.hivescout.sandbox.Sandbox;
import io.hivescout.sandbox.Storage;
import io.hivescout.sandbox.TextData;
import io.hivescout.sandbox.faults.FaultyHive;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The audit log on HDFS. */
@Tag("long")
final class HdfsAuditIT {
  @Test
  void recordsGoToOnePrivateFileAndNeverToAnotherUsers() {
    assumeTrue(
        Release.selected() == Release.V4_1_0 && Engine.selected().contains(Engine.MR),
        "the mini HDFS runs with this release");
    try (Sandbox hive =
        Sandbox.builder().storage(Storage.HDFS).site("scout.audit.dir", "/audit").start()) {
      hive.run("create table t (" + TextData.COLUMNS + ")");
      hive.writeText("t/a", 5000);
      for (int i = 0; i < 3; i++) {
        explainAndAwaitRecord(hive);
      }
      assertThat(files(hive))
          .singleElement()
          .asString()
          .startsWith("-rw------- ")
          .contains(System.getProperty("user.name"));

      hive.run("dfs -chown stranger /audit/date=*/*");
      String planted = files(hive).get(0);
      explainAndAwaitRecord(hive);

      assertThat(files(hive)).hasSize(2).contains(planted);
    }
  }

  private static void explainAndAwaitRecord(Sandbox hive) {
    String id = hive.run("explain select g, count(*) from t group by g").queryId().orElseThrow();
    FaultyHive.await(
        "the record can be read",
        () ->
            hive.tryRun("dfs -cat /audit/date=*/*").rows().stream()
                .anyMatch(line -> line.contains(id)));
  }

  /** With single spaces, as the columns are as wide as their widest entry. */
  private static List<String> files(Sandbox hive) {
    return hive.run("dfs -ls -R /audit").rows().stream()
        .filter(line -> line.endsWith(".jsonl"))
        .map(line -> line.replaceAll(" +", " "))
        .toList();
  }
}
