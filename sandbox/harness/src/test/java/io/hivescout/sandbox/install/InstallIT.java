package io.hivescout.sandbox.install;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.hivescout.sandbox.Distribution;
import io.hivescout.sandbox.Engine;
import io.hivescout.sandbox.Project;
import io.hivescout.sandbox.Release;
import io.hivescout.sandbox.Result;
import io.hivescout.sandbox.Sandbox;
import io.hivescout.sandbox.SandboxBuilder;
import io.hivescout.sandbox.TextData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A real Hive starts from what the installer wrote. */
final class InstallIT {
  private static final String THEIR_HOOK = "org.apache.hadoop.hive.ql.hooks.PostExecutePrinter";

  @TempDir Path temp;

  @BeforeEach
  void oneEngineWillDo() {
    assumeTrue(Engine.selected().contains(Engine.MR));
  }

  @Test
  @Tag("smoke")
  void fromTheArchive() throws IOException {
    Distribution archive = Distribution.unpack(temp);

    assertThat(archive.root().resolve("conf/audit-table.sql")).exists();
    assertThat(archive.root().resolve("docs/install.md")).exists();
    installAndForecast(archive);
  }

  @Test
  @Tag("long")
  void fromAGitClone() {
    assumeTrue(Release.selected() == Release.V4_1_0, "it builds, which needs JDK 17");
    assumeTrue(Files.exists(Project.root().resolve(".git")));

    installAndForecast(Distribution.gitClone(temp));
  }

  private void installAndForecast(Distribution scout) {
    SandboxBuilder plain =
        Sandbox.builder()
            .withoutScout()
            .site("hive.exec.post.hooks", THEIR_HOOK)
            .site("hive.exec.failure.hooks", "")
            .serverSite("hive.exec.pre.hooks", " ");
    try (Sandbox hive =
        plain
            .beforeStart(
                home -> {
                  scout.export("HIVE_HOME", home);
                  scout.run("install.sh", "--audit-dir", "file://" + temp.resolve("first"));
                  scout.run("install.sh", "--audit-dir", "file://" + home.resolve("audit"));
                })
            .start()) {
      hive.run("create table t (" + TextData.COLUMNS + ")");
      hive.writeText("t/a", 5_000);

      Result result = hive.run("select g, count(*) from t group by g");

      assertThat(result.scoutLines()).first().asString().startsWith("Scout: 1 job");
      assertThat(result.outcome()).isPresent();
      assertThat(hive.run("set hive.exec.post.hooks").rows())
          .containsExactly("hive.exec.post.hooks=" + THEIR_HOOK + ",io.hivescout.ScoutHook");
      assertThat(scout.run("scout", "report", hive.auditDir().toString()))
          .contains("1 succeeded", "from t group by g");
      assertThat(scout.run("scout", "report", hive.auditDir().toString(), "--format=html"))
          .contains("<circle");

      scout.run("install.sh", "--uninstall");
      assertThat(hive.dir().resolve("lib")).isEmptyDirectory();
      assertThat(hive.dir().resolve("conf/hive-site.xml"))
          .content()
          .contains(THEIR_HOOK)
          .doesNotContain("io.hivescout.Scout");
    }
  }
}
