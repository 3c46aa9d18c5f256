package io.hivescout.sandbox.security;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.hivescout.sandbox.Engine;
import io.hivescout.sandbox.Release;
import io.hivescout.sandbox.Result;
import io.hivescout.sandbox.Sandbox;
import io.hivescout.sandbox.faults.FaultyHive;
import io.hivescout.sandbox.protocol.Fault;
import io.hivescout.sandbox.protocol.Script;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** A HiveServer2 that acts as each session's user. */
final class DoAsIT {
  private static final String SERVICE = System.getProperty("user.name");

  @AutoClose private static Sandbox hive;

  @BeforeAll
  static void start() {
    assumeTrue(Release.selected().hasHiveServer2() && Engine.selected().contains(Engine.MR));
    hive = Sandbox.builder().faulty().site("hive.server2.enable.doAs", "true").start();
    FaultyHive.createTable(hive, "ann", 6);
    FaultyHive.createTable(hive, "bob", 6);
  }

  @Test
  void scoutReadsAsTheUserAndWritesAsTheService() throws IOException {
    hive.armFault("", Fault.NONE);

    List<List<Result>> sessions =
        hive.runScripts(sessions(6, "scout.rule.full-partition-scan.threshold=0.000001"), 2);

    assertThat(sessions).allSatisfy(results -> assertThat(results.get(0).forecast()).isPresent());
    List<String> calls = hive.healFaults();
    for (String user : List.of("ann", "bob")) {
      assertThat(calls)
          .contains(user + " metastore")
          .filteredOn(call -> call.contains(" list " + FaultyHive.folder(hive, user)))
          .hasSize(6)
          .allMatch(call -> call.startsWith(user + " "));
    }
    assertThat(calls)
        .doesNotContain(SERVICE + " metastore")
        .filteredOn(call -> call.contains(hive.auditDir().toString()))
        .isNotEmpty()
        .allMatch(call -> call.startsWith(SERVICE + " "));
    for (Path file : FaultyHive.auditFiles(hive.auditDir())) {
      assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
          .isEqualTo("rw-------");
    }
  }

  @Test
  void closedSessionsLeaveNoFileSystemInHadoopsCache() {
    hive.runScripts(sessions(2, "scout.enabled=true"), 1);
    int start = hive.census().cachedFileSystems;
    hive.runScripts(sessions(6, "scout.enabled=false"), 1);
    int without = hive.census().cachedFileSystems;

    hive.runScripts(sessions(6, "scout.enabled=true"), 1);

    assertThat(hive.census().cachedFileSystems - without).isLessThanOrEqualTo(without - start);
  }

  @Test
  void aUserWhoMayNotListTheFilesGetsNoSizeFromTheMetastoreEither() {
    hive.run("analyze table ann partition (p) compute statistics noscan");
    hive.armFault("list " + FaultyHive.folder(hive, "ann"), Fault.DENY);

    Result result = hive.runScripts(sessions(1, "scout.limit.bytes=1"), 1).get(0).get(0);
    hive.healFaults();

    assertThat(result.scoutLines())
        .anyMatch(line -> line.contains("denied"))
        .noneMatch(line -> line.matches(".*\\d ([KMG]?B|files?)\\b.*"));
    assertThat(result.forecast().orElseThrow().toString()).doesNotContain("\"bytes\":");
  }

  /** The users take turns, each with the table of their name. */
  private static List<Script> sessions(int count, String setting) {
    return IntStream.range(0, count)
        .mapToObj(i -> i % 2 == 0 ? "ann" : "bob")
        .map(
            user ->
                new Script(
                    user,
                    "/default?" + setting,
                    List.of("explain select g, count(*) from " + user + " group by g")))
        .toList();
  }
}
