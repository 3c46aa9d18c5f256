package io.hivescout.sandbox.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.hivescout.sandbox.Hook;
import io.hivescout.sandbox.Project;
import io.hivescout.sandbox.Result;
import io.hivescout.sandbox.Sandbox;
import io.hivescout.sandbox.SandboxBuilder;
import io.hivescout.sandbox.protocol.Script;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** The administrator's recipe in docs/operations.md, taken as it stands. */
class LocksIT {
  private static final String GZIP = "select sum(id) from huge_gzip";
  private static final String PARTITIONS = "select sum(id) from lopsided";

  private static final List<String> WAYS_ROUND =
      List.of(
          "scout.rule.unsplittable-input=off",
          "scout.rule.unsplittable-input.threshold=1000",
          "scout.rule.query-limit=off",
          "scout.limit.partitions=1000",
          "scout.enabled=false",
          "scout.budget=1ms",
          "scout.tez.slots=1");

  @AutoClose private static Bench bench;

  @BeforeAll
  static void start() throws IOException {
    String docs = Files.readString(Project.root().resolve("docs/operations.md"));
    SandboxBuilder sandbox =
        Sandbox.builder()
            .site("hive.conf.restricted.list", block(docs, "text locks").replace("\n", ""));
    block(docs, "properties")
        .lines()
        .map(line -> line.split("=", 2))
        .forEach(entry -> sandbox.site(entry[0], entry[1]));
    bench = new Bench(sandbox);
  }

  @Test
  void hiveRefusesToChangeAHookList() {
    for (Hook hook : Hook.values()) {
      for (String prefix : List.of("", "hiveconf:")) {
        String sql = "set " + prefix + hook.setting() + "=";
        assertThat(bench.hive().tryRun(sql).error()).as(sql).isPresent();
      }
      bench.hive().tryRun("reset -d " + hook.setting());
      assertThat(bench.hive().run("set " + hook.setting()).rows())
          .containsExactly(hook.setting() + "=" + hook.className());
    }
    assertBlocked(bench.tryRun(GZIP), "unsplittable-input");
  }

  /** Hive itself lets the last spelling through, and on 2.3 any key that is locked by a prefix. */
  @Test
  void noSpellingOfAKeyUndoesALockedGuardRail() {
    assertBlocked(bench.tryRun(GZIP), "unsplittable-input");
    assertBlocked(bench.tryRun(PARTITIONS), "query-limit");
    for (String prefix : List.of("", "hiveconf:", "system:", "hivevar:", "hiveconf: ")) {
      bench.hive().resetSettings();
      WAYS_ROUND.forEach(assignment -> bench.hive().tryRun("set " + prefix + assignment));

      assertBlocked(bench.hive().tryRun(GZIP), "unsplittable-input");
      assertBlocked(bench.hive().tryRun(PARTITIONS), "query-limit");
    }
    assertThat(bench.hive().run("explain " + GZIP).scoutLines())
        .contains("Scout: scout.enabled is locked, so the server's value holds");
  }

  @Test
  void norDoesAKeyThatIsNotLocked() {
    String[] unlocked = {
      MapperCases.MAX_SPLIT + "=100000000000",
      "scout.console=off",
      "scout.tune=${scout.tune.reducers.min}x",
      "scout.tune.reducers.min=${scout.tune}x",
      "tez.grouping.max-size=none",
      "mapreduce.job.maps=none"
    };
    assertBlocked(bench.tryRun(GZIP, unlocked), "unsplittable-input");
    assertBlocked(bench.tryRun(PARTITIONS, unlocked), "query-limit");
  }

  @Test
  void norDoesANumberAtTheEdgeOfItsRange() {
    for (String number : List.of("0", "-1", "1", "2147483647", "9223372036854775807", "NaN")) {
      String[] unlocked =
          Stream.concat(
                  Stream.of("scout.tune=all"),
                  Stream.of(
                          "scout.tune.reducers.min",
                          "scout.tune.reducers.max",
                          "mapreduce.job.maps",
                          "tez.grouping.min-size",
                          "tez.grouping.max-size",
                          "tez.grouping.split-count",
                          "tez.grouping.split-waves",
                          "orc.stripe.size",
                          "fs.local.block.size")
                      .map(key -> key + "=" + number))
              .toArray(String[]::new);

      assertBlocked(
          bench.tryRun("select g, sum(id) from lopsided group by g", unlocked), "query-limit");
    }
  }

  @Test
  void norDoesAJdbcUrl() {
    assumeTrue(bench.hive().release().hasHiveServer2());
    assertBlocked(bench.tryRun(GZIP), "unsplittable-input");
    List<Script> scripts =
        Stream.concat(WAYS_ROUND.stream(), Stream.of("hive.exec.pre.hooks=java.lang.Object"))
            .map(assignment -> new Script("ann", "/default?" + assignment, List.of(GZIP)))
            .toList();

    assertThat(bench.hive().runScripts(scripts, 1))
        .allSatisfy(
            results ->
                assertThat(results.get(0).error().orElseThrow())
                    .containsAnyOf("Cannot modify", "Scout blocks [unsplittable-input]"));
  }

  private static void assertBlocked(Result result, String rule) {
    assertThat(result.error())
        .as("%s", result.scoutLines())
        .get()
        .asString()
        .contains("Scout blocks [" + rule + "]");
    assertThat(result.outcome().orElseThrow().get("status").getAsString()).isEqualTo("blocked");
  }

  private static String block(String docs, String label) {
    int start = docs.indexOf("```" + label + "\n") + label.length() + 4;
    return docs.substring(start, docs.indexOf("```", start));
  }
}
