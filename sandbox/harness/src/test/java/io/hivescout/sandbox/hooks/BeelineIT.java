package io.hivescout.sandbox.hooks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.hivescout.sandbox.Engine;
import io.hivescout.sandbox.Project;
import io.hivescout.sandbox.Release;
import io.hivescout.sandbox.Sandbox;
import io.hivescout.sandbox.TextData;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The forecast reaches a user of real Beeline, over a real connection to HiveServer2. */
@Tag("smoke")
final class BeelineIT {
  private static final String QUERY = "select g, count(*) from t group by g";

  @BeforeAll
  static void needsHiveServer2() {
    assumeTrue(Release.selected().hasHiveServer2(), "this release has no HiveServer2 artifact");
    assumeTrue(Engine.selected().contains(Engine.MR), "the route is the same on both engines");
  }

  @Test
  void whenInstalledOnTheServer() {
    try (Sandbox hive = Sandbox.builder().start()) {
      createTable(hive);

      assertOneForecast(hive.beeline(QUERY));
    }
  }

  @Test
  void withNothingButAddJarAndOneSetting() {
    try (Sandbox hive = Sandbox.builder().withoutScout().start()) {
      createTable(hive);

      assertOneForecast(
          hive.beeline(
              "add jar " + Project.scoutJar(),
              "set hive.exec.pre.hooks=io.hivescout.ScoutHook",
              QUERY));
    }
  }

  private static void createTable(Sandbox hive) {
    hive.run("create table t (" + TextData.COLUMNS + ")");
    hive.writeText("t/a", 5000);
  }

  private static void assertOneForecast(List<String> screen) {
    assertThat(screen)
        .as(String.join("\n", screen))
        .anyMatch(line -> line.contains("5 rows selected"))
        .filteredOn(line -> line.contains("Scout:"))
        .singleElement()
        .asString()
        .contains("Scout: 1 job, 2 tasks, reads 5 KB in 1 file");
  }
}
