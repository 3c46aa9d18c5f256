package io.hivescout.sandbox.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonObject;
import io.hivescout.sandbox.Engine;
import io.hivescout.sandbox.Release;
import io.hivescout.sandbox.Result;
import io.hivescout.sandbox.Sandbox;
import io.hivescout.sandbox.protocol.Fault;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * An exception, a linkage error or a stack overflow in each class that a statement goes through.
 */
@Tag("long")
final class SabotageIT {
  private static final String QUERY = "select g, count(*), sum(id) from t where p < 2 group by g";
  private static final String CODE = "code io/hivescout/";
  private static final List<Fault> FAULTS =
      List.of(Fault.EXCEPTION, Fault.LINKAGE_ERROR, Fault.STACK_OVERFLOW);

  @AutoClose private static Sandbox hive;

  @BeforeAll
  static void start(@TempDir Path folder) throws IOException {
    assumeTrue(
        Engine.selected().contains(Engine.MR) && Release.selected() == Release.V3_1_3,
        "one HiveServer2 will do");
    hive =
        FaultyHive.withMetrics(Sandbox.builder())
            .faulty()
            .scoutJar(SabotagedJar.in(folder))
            .site("scout.budget", "3s")
            .site("scout.tune", "all")
            .site("scout.tune.reducers.min", "2")
            .start();
    FaultyHive.createTable(hive, "t", 4);
  }

  @AfterEach
  void heal() {
    hive.healFaults();
    hive.resetSettings();
  }

  @Test
  void noFailureInAnyClassTouchesTheRowsOrCostsMoreThanALine() throws IOException {
    // Hive itself prints there the statements that other tests had blocked.
    Path stderr = hive.dir().resolve("stderr.log");
    int earlier = Files.readString(stderr).length();
    hive.armFault(CODE, Fault.NONE);
    Result healthy = hive.run(QUERY);
    assertThat(healthy.audit()).hasSize(2);
    List<String> classes =
        hive.healFaults().stream()
            .map(call -> call.substring(call.indexOf(CODE)))
            // One of the JSON library's classes stands for all, and a value class for its parent.
            .filter(name -> !name.contains("gson/") || name.endsWith("/JsonObject;"))
            .filter(name -> !name.contains("AutoValue_") && !name.contains("$"))
            .distinct()
            .sorted()
            .toList();
    assertThat(classes).hasSizeGreaterThan(100);

    for (int i = 0; i < classes.size(); i++) {
      hive.armFault(classes.get(i), FAULTS.get(i % FAULTS.size()));
      Result result = hive.tryRun(QUERY);
      hive.healFaults();

      assertThat(result.error()).as(classes.get(i)).isEmpty();
      assertThat(result.rows())
          .as(classes.get(i))
          .containsExactlyInAnyOrderElementsOf(healthy.rows());
      assertThat(result.console())
          .as(classes.get(i))
          .noneMatch(line -> line.matches(".*(io.hivescout|forged).*"));
      if (result.scoutLines().stream()
          .anyMatch(line -> line.contains("skipped, the statement goes on"))) {
        assertThat(result.scoutLines()).as(classes.get(i)).hasSize(1);
      }
    }
    Result recovered = hive.run(QUERY);
    assertThat(recovered.forecast().orElseThrow().getAsJsonArray("steps")).hasSize(2);
    assertThat(recovered.outcome()).isPresent();
    assertThat(FaultyHive.logged(hive, "^forged")).isEmpty();
    assertThat(Files.readString(stderr).substring(earlier)).doesNotContain("io.hivescout");
  }

  @Test
  void aStatementThatScoutFailsOnIsStillRecordedAndCounted() {
    hive.run(QUERY);
    hive.set("hive.exec.pre.hooks=io.hivescout.ScoutHook,io.hivescout.ScoutHook");
    for (String broken : List.of("hive/HivePlan;", "console/ForecastText;")) {
      long errors = hive.census().counters.get("scout_errors");
      hive.armFault(CODE + broken, Fault.LINKAGE_ERROR);

      Result result = hive.run(QUERY);
      hive.healFaults();

      assertThat(result.scoutLines())
          .singleElement()
          .asString()
          .contains("skipped", "NoSuchMethodError");
      assertThat(result.tasks("reduce")).as("a change that was not reported").isOne();
      assertThat(result.audit()).hasSize(2);
      JsonObject forecast = result.forecast().orElseThrow();
      assertThat(forecast.get("skipped").getAsString()).isEqualTo("NoSuchMethodError");
      assertThat(forecast.get("query").getAsString()).contains("p < ?");
      assertThat(result.outcome().orElseThrow().get("status").getAsString()).isEqualTo("succeeded");
      assertThat(hive.census().counters).containsEntry("scout_errors", errors + 1);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"forecast/Mappers;", "tuning/ReducerCount;", "history/Watch;", "Briefing;"})
  void aLimitStillBlocksWhenTheRestFails(String broken) {
    hive.set("scout.limit.partitions=1");
    hive.armFault(CODE + broken, Fault.STACK_OVERFLOW);

    Result result = hive.tryRun(QUERY);

    assertThat(hive.healFaults()).isNotEmpty();
    assertThat(result.error().orElseThrow()).contains("query-limit", "2 partitions");
    assertThat(result.steps()).isEmpty();
    assertThat(result.audit()).hasSize(2);
    assertThat(result.outcome().orElseThrow().get("status").getAsString()).isEqualTo("blocked");
  }

  @Test
  void aLeverThatFailsCostsTheTuningAlone() {
    hive.armFault(CODE + "tuning/ReducerCount;", Fault.EXCEPTION);
    hive.newSession();

    Result result = hive.run(QUERY);

    assertThat(result.scoutLines()).anyMatch(line -> line.contains("tuning failed"));
    assertThat(result.forecast().orElseThrow().getAsJsonArray("steps")).hasSize(2);
    assertThat(result.forecast().orElseThrow().getAsJsonArray("changes")).isEmpty();
    assertThat(result.tasks("reduce")).isOne();
  }
}
