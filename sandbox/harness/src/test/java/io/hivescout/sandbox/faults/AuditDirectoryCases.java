package io.hivescout.sandbox.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonObject;
import io.hivescout.sandbox.Release;
import io.hivescout.sandbox.Result;
import io.hivescout.sandbox.Sandbox;
import io.hivescout.sandbox.protocol.Fault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** An audit directory that is unwritable, full, hung or away. */
abstract class AuditDirectoryCases {
  private static final int MISSED = 3;

  private final Sandbox hive;

  AuditDirectoryCases(Sandbox hive) {
    this.hive = hive;
  }

  @BeforeEach
  void emptyTheQueue() {
    written(explain());
  }

  @ParameterizedTest
  @EnumSource(names = {"DENY", "FULL"})
  void whatCannotBeWrittenIsLoggedAndCounted(Fault fault) {
    int files = FaultyHive.auditFiles(hive.auditDir()).size();
    long dropped = hive.census().counters.get("scout_dropped_records");
    hive.armFault("write " + hive.auditDir().resolve("date="), fault);

    missRecords();
    hive.healFaults();

    assertThat(written(explain()).get("dropped").getAsInt()).isEqualTo(MISSED);
    assertThat(written(explain()).has("dropped")).isFalse();
    assertThat(hive.census().counters).containsEntry("scout_dropped_records", dropped + MISSED);
    assertThat(FaultyHive.auditFiles(hive.auditDir())).hasSizeLessThanOrEqualTo(files + 1);
    assertThat(FaultyHive.records(hive.auditDir())).allMatch(record -> record.has("queryId"));
  }

  @Test
  void writingResumesWhenTheDirectoryIsBack() throws IOException {
    Path aside = Files.move(hive.auditDir(), hive.dir().resolve("aside"));
    Files.createFile(hive.auditDir());
    try {
      missRecords();
    } finally {
      Files.delete(hive.auditDir());
      Files.move(aside, hive.auditDir());
    }

    assertThat(written(explain()).get("dropped").getAsInt()).isEqualTo(MISSED);
  }

  @Test
  void noQueryWaitsForADirectoryThatHangs() {
    hive.armFault(hive.auditDir().toString(), Fault.HANG);
    hive.set("scout.budget=2s");

    Result query = hive.run("select g, count(*) from t where p = 0 group by g");
    List<Result> explained = Stream.generate(this::explain).limit(3).toList();

    assertThat(query.rows()).hasSize(5);
    assertThat(query.scoutLines()).hasSize(1);
    assertThat(hive.healFaults()).anyMatch(call -> call.contains(" write "));
    explained.forEach(this::written);
    assertThat(query.audit()).hasSize(2);
  }

  @Test
  @Tag("long")
  void theQueueIsBoundedAndItsOverflowIsLogged() {
    assumeTrue(hive.release() == Release.V4_1_0, "the queue is the same on every release");
    // Each unknown key is a finding, which makes a record of about 100 KB.
    hive.set(
        IntStream.range(0, 400)
            .mapToObj(i -> "scout." + "x".repeat(70) + i + "=1")
            .toArray(String[]::new));
    hive.armFault("write " + hive.auditDir().resolve("date="), Fault.HANG);

    List<String> ids =
        Stream.generate(() -> hive.run("explain select count(id) from t where p = 0"))
            .limit(100)
            .map(result -> result.queryId().orElseThrow())
            .toList();
    hive.healFaults();
    hive.resetSettings();
    written(explain());

    List<JsonObject> kept =
        FaultyHive.records(hive.auditDir()).stream()
            .filter(record -> ids.contains(record.get("queryId").getAsString()))
            .toList();
    assertThat(kept.stream().mapToInt(record -> record.toString().length()).sum())
        .isBetween(7 << 20, 8 << 20);
    assertThat(FaultyHive.logged(hive, " hivescout.audit: \\{.*xxxxx"))
        .hasSize(ids.size() - kept.size());
  }

  private void missRecords() {
    for (int i = 0; i < MISSED; i++) {
      String id = explain().queryId().orElseThrow();
      FaultyHive.await(
          "the logger has the record",
          () -> !FaultyHive.logged(hive, " hivescout.audit: \\{.*" + id).isEmpty());
    }
  }

  private Result explain() {
    Result result = hive.run("explain select g, count(*) from t where p = 0 group by g");
    assertThat(result.scoutLines()).filteredOn(line -> line.startsWith("Scout")).hasSize(1);
    return result;
  }

  private JsonObject written(Result result) {
    FaultyHive.await("the record is written", () -> result.forecast().isPresent());
    return result.forecast().orElseThrow();
  }
}
