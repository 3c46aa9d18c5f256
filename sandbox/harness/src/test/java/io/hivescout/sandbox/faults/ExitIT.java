package io.hivescout.sandbox.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.hivescout.sandbox.Engine;
import io.hivescout.sandbox.Hook;
import io.hivescout.sandbox.Project;
import io.hivescout.sandbox.Release;
import io.hivescout.sandbox.Result;
import io.hivescout.sandbox.Sandbox;
import io.hivescout.sandbox.SandboxBuilder;
import io.hivescout.sandbox.protocol.Fault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Processes that come and go, as {@code hive -e} does. */
final class ExitIT {
  private static final String QUERY = "select g, count(*) from t group by g";

  @BeforeAll
  static void needsTheCommandLine() {
    assumeTrue(!Release.selected().hasHiveServer2() && Engine.selected().contains(Engine.MR));
  }

  @Test
  void queuedRecordsOutliveTheSessionThatAddedTheJar() {
    try (Sandbox hive = Sandbox.builder().withoutScout().faulty().start()) {
      FaultyHive.createTable(hive, "t", 1);
      hive.run("add jar " + Project.scoutJar());
      hive.set(
          Hook.PRE.setting() + "=" + Hook.PRE.className(),
          Hook.POST.setting() + "=" + Hook.POST.className());
      hive.armFault("write " + hive.auditDir(), Fault.SLOW);

      Result result = hive.runAndExit(QUERY);

      assertThat(result.rows()).hasSize(5);
      assertThat(FaultyHive.records(hive.auditDir()))
          .extracting(record -> record.get("event").getAsString())
          .containsExactly("forecast", "outcome");
      assertThat(hive.auditDir()).isDirectoryRecursivelyContaining("glob:**/_history/*/*.txt");
    }
  }

  @Test
  @Tag("long")
  void twoProcessesShareADirectoryAndOldFilesExpire(@TempDir Path shared) throws IOException {
    assumeTrue(Release.selected() == Release.V4_1_0);
    SandboxBuilder keeping = Sandbox.builder().faulty().site("scout.audit.dir", shared.toString());
    try (Sandbox one = keeping.start();
        Sandbox other = keeping.site("scout.audit.retention", "7d").start()) {
      FaultyHive.createTable(one, "t", 1);
      FaultyHive.createTable(other, "t", 1);
      List<String> ids =
          new ArrayList<>(List.of(one.run("explain " + QUERY).queryId().orElseThrow()));
      FaultyHive.await("a file is written", () -> FaultyHive.auditFiles(shared).size() == 1);
      Path old =
          Files.createFile(
              Files.createDirectory(shared.resolve("date=2020-01-01"))
                  .resolve(FaultyHive.auditFiles(shared).get(0).getFileName()));
      Files.setLastModifiedTime(old, FileTime.from(Instant.now().minus(Duration.ofDays(8))));

      for (int i = 0; i < 20; i++) {
        ids.add(one.run("explain " + QUERY).queryId().orElseThrow());
        ids.add(other.run("explain " + QUERY).queryId().orElseThrow());
      }
      ids.add(one.runAndExit("explain " + QUERY).queryId().orElseThrow());
      ids.add(other.runAndExit("explain " + QUERY).queryId().orElseThrow());

      assertThat(old.getParent()).doesNotExist();
      assertThat(FaultyHive.auditFiles(shared)).hasSize(2);
      assertThat(FaultyHive.records(shared))
          .extracting(record -> record.get("queryId").getAsString())
          .containsExactlyInAnyOrderElementsOf(ids);
    }
  }
}
