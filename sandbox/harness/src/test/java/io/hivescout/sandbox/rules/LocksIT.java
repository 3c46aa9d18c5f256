package io.hivescout.sandbox.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivescout.sandbox.Project;
import io.hivescout.sandbox.Release;
import io.hivescout.sandbox.Sandbox;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The administrator's recipe in docs/rules.md, taken as it stands. */
class LocksIT {
  private static final List<String> WAYS_ROUND =
      List.of(
          "scout.rule.unsplittable-input=off",
          "hiveconf:scout.rule.unsplittable-input=warn",
          "scout.rule.unsplittable-input.threshold=1000",
          "scout.rule.query-limit=off",
          "scout.limit.partitions=1000",
          "scout.enabled=false",
          "scout.budget=1ms",
          "scout.tez.slots=1",
          "hive.exec.pre.hooks=",
          "hive.semantic.analyzer.hook=");

  @Test
  void noSettingUndoesALockedGuardRail() throws IOException {
    String docs = Files.readString(Project.root().resolve("docs/rules.md"));
    String locks =
        block(docs, Release.selected().atLeast(Release.V3_1_3) ? "text prefixes" : "text keys");
    Sandbox.Builder sandbox =
        Sandbox.builder().site("hive.conf.restricted.list", locks.replace("\n", ""));
    block(docs, "properties")
        .lines()
        .map(line -> line.split("=", 2))
        .forEach(entry -> sandbox.site(entry[0], entry[1]));

    try (Bench bench = new Bench(sandbox)) {
      for (String assignment : WAYS_ROUND) {
        assertThat(bench.hive().tryRun("set " + assignment).error()).as(assignment).isPresent();
      }
      String[] unlocked = {
        MapperCases.MAX_SPLIT + "=100000000000", "system:scout.enabled=false", "scout.console=off"
      };
      assertThat(bench.tryRun("select sum(id) from huge_gzip", unlocked).error().orElseThrow())
          .contains("[unsplittable-input]");
      assertThat(bench.tryRun("select sum(id) from lopsided", unlocked).error().orElseThrow())
          .contains("[query-limit]");
    }
  }

  private static String block(String docs, String label) {
    int start = docs.indexOf("```" + label + "\n") + label.length() + 4;
    return docs.substring(start, docs.indexOf("```", start));
  }
}
