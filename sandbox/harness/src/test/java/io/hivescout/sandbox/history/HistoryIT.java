package io.hivescout.sandbox.history;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.hivescout.sandbox.Engine;
import io.hivescout.sandbox.Result;
import io.hivescout.sandbox.Sandbox;
import io.hivescout.sandbox.SandboxBuilder;
import io.hivescout.sandbox.TextData;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** History is about MapReduce's later stages, which Tez does not have. */
class HistoryIT {
  private static final String TWO_STAGES =
      "select s, max(id) m from logs where s like '%%%s%%' group by s order by m";

  @TempDir private Path shared;

  @BeforeEach
  void onMapReduce() {
    assumeTrue(Engine.selected().contains(Engine.MR));
  }

  @Test
  void livesInMemoryAndFollowsLiteralsSizesAndSettings() {
    try (Sandbox hive = start("")) {
      assertThat(laterMappers(hive.run(TWO_STAGES.formatted("a")))).contains("estimate");

      hive.writeText("logs/more", 240_000);
      hive.set("mapred.max.split.size=60000");
      Result second =
          hive.run(
              TWO_STAGES.formatted("b").toUpperCase(Locale.ROOT).replace("%B%", "%b%")
                  + " -- tonight");

      assertThat(laterMappers(second)).contains("history");
      int ran = second.steps().get(2).tasks();
      assertThat(ran).isGreaterThan(3);
      assertThat(Integer.parseInt(laterMappers(second).split(" +", -1)[2]))
          .isBetween(ran - 1, ran + 1);

      hive.writeText("logs/far-more", 3_000_000);
      assertThat(laterMappers(hive.run("explain " + TWO_STAGES.formatted("c"))))
          .contains("estimate");
    }
  }

  @Test
  void failedRunsTeachNothingAndRunsThatDisagreeAreNotUsed() {
    try (Sandbox hive = start("")) {
      assertThat(
              hive.tryRun(
                      TWO_STAGES
                          .formatted("a")
                          .replace(
                              "order by m", "having assert_true(m > 5000000) is null order by m"))
                  .error())
          .isPresent();
      assertThat(
              laterMappers(
                  hive.run(
                      "explain "
                          + TWO_STAGES
                              .formatted("a")
                              .replace(
                                  "order by m", "having assert_true(m > 0) is null order by m"))))
          .contains("estimate");

      hive.run(TWO_STAGES.formatted("a"));
      assertThat(laterMappers(hive.run(TWO_STAGES.formatted("ab")))).contains("history");
      assertThat(laterMappers(hive.run("explain " + TWO_STAGES.formatted("a"))))
          .contains("estimate");
    }
  }

  @Test
  void remembersThatAMapJoinFellBackToAShuffle() {
    String join = "select count(*) from logs a join keys b on a.id = b.id";
    try (Sandbox hive = start("")) {
      hive.run("create table keys (" + TextData.COLUMNS + ")");
      hive.writeText("keys/first", 20_000);
      hive.set(
          "hive.auto.convert.join.noconditionaltask=false",
          "hive.mapjoin.check.memory.rows=1",
          "hive.mapjoin.localtask.max.memory.usage=0.00001",
          "hive.mapjoin.followby.gby.localtask.max.memory.usage=0.00001");

      Result first = hive.run(join);

      assertThat(first.steps()).anyMatch(step -> step.stage().equals("Stage-1"));
      assertThat(first.scoutLines()).anyMatch(line -> line.matches(".*Stage-1 +map .* unlikely.*"));
      assertThat(hive.run("explain " + join).scoutLines())
          .anyMatch(line -> line.matches(".*Stage-1 +map .* likely.*"));
    }
  }

  @Test
  void warningsRestOnTheMeasuredShuffle() {
    String sql = "select id, s from logs where s like '%abc%' distribute by id";
    try (Sandbox hive =
        start(Sandbox.builder().site("hive.exec.reducers.bytes.per.reducer", "25000"))) {
      hive.set("mapreduce.job.reduces=12");
      assertThat(hive.run(sql).scoutLines())
          .noneMatch(line -> line.contains("[too-many-reducers]"));
      assertThat(hive.run("explain " + sql).scoutLines())
          .anyMatch(line -> line.contains("[too-many-reducers]"));
    }
  }

  @Test
  void isSharedThroughTheAuditDirectoryAndOutlivesTheLog() throws Exception {
    try (Sandbox first = start(shared.toUri().toString())) {
      first.run(TWO_STAGES.formatted("a"));
      Path stored = awaitHistory();
      Files.writeString(stored, "0123456789abcdef {\"v\":1,\"ru", APPEND);
      Files.writeString(stored.resolveSibling("notes.txt"), "not Scout's");
    }
    try (Stream<Path> files = Files.walk(shared)) {
      for (Path log : files.filter(file -> file.toString().endsWith(".jsonl")).toList()) {
        Files.delete(log);
      }
    }
    try (Sandbox second = start(shared.toUri().toString())) {
      assertThat(laterMappers(second.run("explain " + TWO_STAGES.formatted("b"))))
          .contains("history");
    }
  }

  private Path awaitHistory() throws Exception {
    for (int tries = 0; tries < 200; tries++) {
      try (Stream<Path> files = Files.walk(shared)) {
        Optional<Path> stored =
            files.filter(file -> file.toString().matches(".*/_history/.*/\\w\\w\\.txt")).findAny();
        if (stored.isPresent()) {
          return stored.get();
        }
      } catch (UncheckedIOException draftWasRenamed) {
        continue;
      }
      Thread.sleep(50);
    }
    throw new AssertionError("no history under " + shared);
  }

  private static Sandbox start(String auditDir) {
    return start(Sandbox.builder().site("scout.audit.dir", auditDir));
  }

  private static Sandbox start(SandboxBuilder server) {
    Sandbox hive =
        server
            .site("scout.console", "full")
            .site("mapreduce.input.fileinputformat.split.maxsize", "100000")
            .start();
    hive.run("create table logs (" + TextData.COLUMNS + ")");
    hive.writeText("logs/first", 250_000);
    return hive;
  }

  private static String laterMappers(Result result) {
    return result.console().stream()
        .filter(line -> line.matches(".*Stage-2 +map .*"))
        .map(line -> line.substring(line.indexOf("Stage-2")))
        .findFirst()
        .orElseThrow(() -> new AssertionError(result.console()));
  }
}
