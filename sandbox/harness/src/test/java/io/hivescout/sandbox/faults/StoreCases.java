package io.hivescout.sandbox.faults;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonObject;
import io.hivescout.sandbox.Release;
import io.hivescout.sandbox.Result;
import io.hivescout.sandbox.Sandbox;
import io.hivescout.sandbox.protocol.Fault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Listings, footers and metastore calls that fail. */
abstract class StoreCases {
  private static final String QUERY = "select g, count(*), sum(id) from t group by g";
  private static final Map<String, List<String>> ROWS_WITHOUT_SCOUT = new HashMap<>();

  private final Sandbox hive;

  StoreCases(Sandbox hive) {
    this.hive = hive;
  }

  @ParameterizedTest
  @EnumSource(names = {"FAIL", "DENY", "HANG", "LINKAGE_ERROR"})
  void aListingThatFails(Fault fault) {
    Result result = survives(QUERY, "list " + FaultyHive.folder(hive, "t"), fault);

    assertThat(mapStep(result).get("basis").getAsString()).isNotEqualTo("exact");
    assertThat(FaultyHive.logged(hive, "^forged")).isEmpty();
  }

  @Test
  void oneListingOfManyThatFails() {
    Result result = survives(QUERY, "list " + FaultyHive.folder(hive, "t/p=2"), Fault.DENY);

    assertThat(mapStep(result).get("basis").getAsString()).isNotEqualTo("exact");
  }

  @Test
  void aPartitionThatVanishes() {
    Result result = survives(QUERY, "list " + FaultyHive.folder(hive, "t/p=1"), Fault.VANISH);

    assertThat(result.scoutLines().get(0)).contains("15 KB in 3 files");
  }

  @ParameterizedTest
  @EnumSource(names = {"FAIL", "HANG", "LINKAGE_ERROR"})
  void aMetastoreCallThatFails(Fault fault) {
    // This rule asks the metastore whether the table has other partitions.
    hive.set("scout.rule.full-partition-scan.threshold=0.000001");
    assertThat(hive.run("explain " + QUERY).scoutLines())
        .anyMatch(line -> line.contains("all 4 partitions"));

    survives(QUERY, "metastore", fault);
  }

  @Test
  void aCorruptOrcFooter() throws IOException {
    hive.run("create table packed stored as orc as select * from t");
    Path folder = Files.createDirectories(FaultyHive.folder(hive, "o"));
    Path file = Files.copy(hive.dir().resolve("warehouse/packed/000000_0"), folder.resolve("a"));
    hive.run(
        "create external table o (id int, k int, g int) stored as orc location 'faulty://"
            + folder
            + "'");
    hive.set(
        "hive.input.format=org.apache.hadoop.hive.ql.io.HiveInputFormat",
        "hive.exec.orc.split.strategy=ETL");
    String query = "select g, sum(id) from o group by g";

    survives(query, "open " + file, Fault.CORRUPT);

    Files.write(file, new byte[] {'O', 'R', 'C', 1, 2, 3, 4, 5, 6, 7, 8, 9});
    assertThat(mapStep(hive.run("explain " + query)).get("basis").getAsString())
        .isNotEqualTo("exact");
  }

  @Test
  void cancellingStopsScoutAndKeepsTheInterrupt() {
    hive.set("scout.budget=1h", "hive.exec.pre.hooks=io.hivescout.ScoutHook," + FaultyHive.WITNESS);
    hive.armFault("list " + FaultyHive.folder(hive, "t"), Fault.HANG);

    Result result = hive.runAndCancel(QUERY);

    FaultyHive.await("Scout has left the hook", () -> hive.census().threadsInHooks == 0);
    assertThat(result.error()).isPresent();
    assertThat(result.scoutLines()).isEmpty();
    assertThat(result.steps()).isEmpty();
    // From Hive 3, HiveServer2 marks the Driver and sends no interrupt.
    if (hive.release() == Release.V2_3_10 || !hive.release().hasHiveServer2()) {
      assertThat(hive.healFaults()).anyMatch(call -> call.endsWith(" interrupt"));
    }
  }

  private Result survives(String query, String call, Fault fault) {
    hive.set("scout.enabled=false");
    List<String> rows = ROWS_WITHOUT_SCOUT.computeIfAbsent(query, sql -> hive.run(sql).rows());
    hive.set("scout.enabled=true", "scout.budget=" + (fault == Fault.HANG ? "3s" : "1m"));
    hive.armFault(call, fault);

    Result result = hive.run(query);

    assertThat(hive.healFaults()).as("calls that met the fault").isNotEmpty();
    assertThat(result.rows()).isNotEmpty().containsExactlyInAnyOrderElementsOf(rows);
    assertThat(result.scoutLines()).hasSize(1);
    assertThat(result.console())
        .noneMatch(line -> line.contains("io.hivescout") || line.contains("forged"));
    assertThat(result.outcome().orElseThrow().get("status").getAsString()).isEqualTo("succeeded");
    return result;
  }

  private static JsonObject mapStep(Result result) {
    return result.forecast().orElseThrow().getAsJsonArray("steps").get(0).getAsJsonObject();
  }
}
