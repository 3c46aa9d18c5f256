package io.hivescout.sandbox.load;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.hivescout.sandbox.Engine;
import io.hivescout.sandbox.Hook;
import io.hivescout.sandbox.Project;
import io.hivescout.sandbox.Release;
import io.hivescout.sandbox.Result;
import io.hivescout.sandbox.Sandbox;
import io.hivescout.sandbox.faults.FaultyHive;
import io.hivescout.sandbox.protocol.Census;
import io.hivescout.sandbox.protocol.Script;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Each session that adds the jar has a Scout of its own, which must go when the session does. */
@Tag("long")
final class AddJarIT {
  private static final int SESSIONS = 200;
  private static final int AT_ONCE = 2;

  /** Each of Hive's pooled threads and connections keeps the loader of its last session. */
  private static final int HELD_BY_HIVE = 12;

  @BeforeAll
  static void needsOneHiveServer2() {
    assumeTrue(Release.selected() == Release.V4_0_1 && Engine.selected().contains(Engine.MR));
  }

  @Test
  void closedSessionsLeaveNoThreadAndNoClassLoader() {
    try (Sandbox hive =
        FaultyHive.withMetrics(Sandbox.builder())
            .withoutScout()
            .faulty()
            // Calcite's cache of planners would keep each session's loader, with Scout or without.
            .site("hive.cbo.enable", "false")
            .site("hive.server2.async.exec.threads", "2")
            .site("hive.server2.thrift.min.worker.threads", "2")
            .jvmFlags("-XX:SoftRefLRUPolicyMSPerMB=0")
            .start()) {
      FaultyHive.createTable(hive, "t", 4);
      hive.runScripts(nCopies(10, script(FaultyHive.WITNESS)), AT_ONCE);
      Census without = hive.census();

      // In batches, as the sandbox waits only so long for one answer.
      List<List<Result>> sessions = new ArrayList<>();
      Script script = script(Hook.PRE.className() + "," + FaultyHive.WITNESS);
      while (sessions.size() < SESSIONS) {
        sessions.addAll(hive.runScripts(nCopies(20, script), AT_ONCE));
      }

      assertThat(sessions)
          .allSatisfy(
              results ->
                  assertThat(results.get(results.size() - 1).scoutLines())
                      .anyMatch(line -> line.contains("all 4 partitions")));
      FaultyHive.await(
          "Scout's threads have ended",
          () -> hive.census().threads.stream().noneMatch(name -> name.startsWith("scout-")));
      Census with = hive.census();
      System.out.printf(
          "loaders %d -> %d, threads %d -> %d, files %d%n",
          without.sessionLoaders,
          with.sessionLoaders,
          without.threads.size(),
          with.threads.size(),
          FaultyHive.auditFiles(hive.auditDir()).size());
      assertThat(with.sessionLoaders).isLessThanOrEqualTo(HELD_BY_HIVE);
      assertThat(with.threads).hasSizeLessThanOrEqualTo(without.threads.size() + HELD_BY_HIVE);
      assertThat(with.cachedFileSystems).isLessThanOrEqualTo(without.cachedFileSystems + 1);
      assertThat(FaultyHive.records(hive.auditDir())).hasSize(SESSIONS);
    }
  }

  /** The statement makes Scout list files, ask the metastore, read history and write a record. */
  private static Script script(String preHooks) {
    return new Script(
        "ann",
        "/default?scout.rule.full-partition-scan.threshold=0.000001",
        List.of(
            "add jar " + Project.scoutJar(),
            "set " + Hook.PRE.setting() + "=" + preHooks,
            "explain select g, count(*) from t group by g"));
  }
}
