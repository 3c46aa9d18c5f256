package io.hivescout.sandbox.load;

import static java.util.stream.Collectors.groupingBy;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonObject;
import io.hivescout.sandbox.Engine;
import io.hivescout.sandbox.Release;
import io.hivescout.sandbox.Result;
import io.hivescout.sandbox.Sandbox;
import io.hivescout.sandbox.TextData;
import io.hivescout.sandbox.faults.FaultyHive;
import io.hivescout.sandbox.protocol.Census;
import io.hivescout.sandbox.protocol.Fault;
import io.hivescout.sandbox.protocol.Script;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** 32 sessions at once run 5,120 statements, while the table of one more hangs. */
@Tag("long")
final class CrowdIT {
  private static final int SESSIONS = 32;
  private static final int TABLES = 4;
  private static final int ROUNDS = 5;
  private static final int STATEMENTS = 32;

  @BeforeAll
  static void needsOneHiveServer2() {
    assumeTrue(Release.selected() == Release.V2_3_10 && Engine.selected().contains(Engine.MR));
  }

  @Test
  void everySessionGetsItsOwnForecastsAndTheServerStaysSteady() throws IOException {
    try (Sandbox hive =
        Sandbox.builder()
            .faulty()
            .site("scout.budget", "2m")
            .site("hive.cbo.enable", "false")
            .jvmFlags("-XX:SoftRefLRUPolicyMSPerMB=0")
            .start()) {
      for (int table = 0; table < TABLES; table++) {
        Path folder = Files.createDirectories(FaultyHive.folder(hive, "t" + table));
        for (int file = 0; file <= table; file++) {
          Files.write(folder.resolve("f" + file), TextData.of(5000, file));
        }
      }
      FaultyHive.createTable(hive, "stuck", 16);

      runAndCheck(hive);
      Census before = censusAtRest(hive);
      hangListings(hive);
      for (int round = 1; round < ROUNDS; round++) {
        runAndCheck(hive);
      }
      hive.healFaults();
      Census after = censusAtRest(hive);

      System.out.printf(
          "threads %d -> %d, heap %d -> %d MB%n",
          before.threads.size(),
          after.threads.size(),
          before.heapBytes >> 20,
          after.heapBytes >> 20);
      assertThat(after.threads).hasSizeLessThan(before.threads.size() + SESSIONS);
      assertThat(after.heapBytes - before.heapBytes).isLessThan(32L << 20);
      assertThat(FaultyHive.auditFiles(hive.auditDir())).hasSizeLessThanOrEqualTo(2);
      assertThat(FaultyHive.logged(hive, "Scout failed")).isEmpty();
    }
  }

  /** More hung calls than the store has threads, were they not one session's. */
  private static void hangListings(Sandbox hive) {
    hive.armFault("list " + FaultyHive.folder(hive, "stuck"), Fault.HANG);
    hive.set("scout.budget=100ms");
    for (int i = 0; i < 40; i++) {
      hive.run("explain select g, count(*) from stuck group by g");
    }
    FaultyHive.await("only hung workers are left", () -> scoutThreads(hive.census()) <= 24);
    assertThat(scoutThreads(hive.census())).isPositive();
  }

  private static void runAndCheck(Sandbox hive) {
    List<Script> scripts =
        IntStream.range(0, SESSIONS).mapToObj(session -> script(hive, session)).toList();

    List<List<Result>> results = hive.runScripts(scripts, SESSIONS);

    Result last = hive.run("explain select g, count(*) from stuck where p = 0 group by g");
    FaultyHive.await("the queue is written", () -> last.forecast().isPresent());
    Map<String, List<JsonObject>> records =
        FaultyHive.records(hive.auditDir()).stream()
            .collect(groupingBy(record -> record.get("queryId").getAsString()));
    for (int session = 0; session < SESSIONS; session++) {
      assertThat(results.get(session)).hasSize(1 + STATEMENTS);
      for (int i = 1; i <= STATEMENTS; i++) {
        Result result = results.get(session).get(i);
        assertThat(result.error()).isEmpty();
        check(
            scripts.get(session), session, i, result, records.get(result.queryId().orElseThrow()));
      }
    }
  }

  private static void check(
      Script script, int session, int index, Result result, List<JsonObject> records) {
    int files = session % TABLES + 1;
    String sql = script.statements.get(index);
    assertThat(result.scoutLines())
        .filteredOn(line -> line.startsWith("Scout"))
        .singleElement()
        .asString()
        .contains(
            ", %d tasks, reads %d KB in %d file"
                .formatted(1 + reducers(session), 5 * files, files));
    assertThat(records)
        .hasSize(sql.startsWith("explain") ? 1 : 2)
        .allMatch(record -> record.get("user").getAsString().equals(script.user))
        .noneMatch(record -> record.has("dropped"));
    assertThat(records.get(0).get("query").getAsString()).isEqualTo(sql);
  }

  /** Each session has its own user, a table and a setting, and one in eight runs a real job. */
  private static Script script(Sandbox hive, int session) {
    List<String> sql = new ArrayList<>();
    // A temporary table spares the embedded metastore, which would take most of the time.
    sql.add(
        "create temporary external table t (%s) location 'faulty://%s'"
            .formatted(TextData.COLUMNS, FaultyHive.folder(hive, "t" + session % TABLES)));
    for (int i = 0; i < STATEMENTS; i++) {
      sql.add(
          "%sselect g, count(*) as n%d_%d from t group by g"
              .formatted(i == session && session % 8 == 0 ? "" : "explain ", session, i));
    }
    return new Script("user" + session, "/default?mapreduce.job.reduces=" + reducers(session), sql);
  }

  private static int reducers(int session) {
    return session % 3 + 1;
  }

  private static Census censusAtRest(Sandbox hive) {
    FaultyHive.await("Scout's threads have ended", () -> scoutThreads(hive.census()) == 0);
    return hive.census();
  }

  private static long scoutThreads(Census census) {
    return census.threads.stream().filter(name -> name.startsWith("scout-")).count();
  }
}
