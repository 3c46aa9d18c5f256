package io.hivescout.sandbox.speed;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonObject;
import io.hivescout.sandbox.Engine;
import io.hivescout.sandbox.Release;
import io.hivescout.sandbox.Sandbox;
import io.hivescout.sandbox.speed.Timer.Lap;
import io.hivescout.sandbox.speed.Timer.Then;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** How often Scout calls a store, and what it says of a store that is too slow to list. */
class FrugalityIT {
  private static final String FORMAT = "hive.input.format=org.apache.hadoop.hive.ql.io.";

  @AutoClose private static Sandbox hive;

  @BeforeAll
  static void start() {
    assumeTrue(Release.selected() == Release.V4_1_0 && Engine.selected().contains(Engine.MR));
    hive = Timer.server().jvmFlags().site("scout.budget", "60s").start();
    Tables.makeUp(hive, "few", 30, 50, 0);
    Tables.makeUp(hive, "quick", 300, 20, 0);
    Tables.makeUp(hive, "slow", 300, 20, 400);
  }

  @Test
  void listsEachDirectoryOnceForAllScansRulesAndWhatIfs() {
    hive.set("scout.tune=all", "mapreduce.input.fileinputformat.split.maxsize=1000000");

    Lap lap =
        lap(
            "select a.g, count(*) from few a join few b on a.id = b.id where b.k < 20 group by a.g union all select k, count(*) from few group by k");

    assertThat(lap.result().scoutLines())
        .anyMatch(line -> line.contains("Fix: set") && line.contains("->"));
    assertThat(lap.reading("listings")).isEqualTo(30);
    assertThat(lap.reading("file-calls")).isZero();
  }

  @Test
  void opensOrcFootersOnlyForEtlAndOnlySoMany() {
    hive.run(
        "create temporary table columnar (id int) partitioned by (p int) stored as orc location 'made-up://1500-0/columnar'");
    hive.run("alter table columnar add partition (p=0)");
    String sql = "select max(id) from columnar";

    assertThat(lap(sql).reading("file-calls")).isZero();
    hive.set(FORMAT + "HiveInputFormat", "hive.exec.orc.split.strategy=ETL");
    assertThat(lap(sql).reading("file-calls")).isBetween(1L, 1_000L);
  }

  @ParameterizedTest
  @ValueSource(strings = {"CombineHiveInputFormat", "HiveInputFormat"})
  void extrapolatesFromThePartitionsThatThereWasTimeFor(String format) {
    hive.set(FORMAT + format);
    long truth =
        Timer.time(hive, "select max(id) from quick", Then.COMPARE, 0, 1).last().reading("splits");
    hive.set(FORMAT + format, "scout.budget=3s");

    JsonObject step =
        lap("select max(id) from slow")
            .result()
            .forecast()
            .orElseThrow()
            .getAsJsonArray("steps")
            .get(0)
            .getAsJsonObject();

    assertThat(step.get("basis").getAsString()).isEqualTo("estimate");
    assertThat(step.get("tasks").getAsLong()).isCloseTo(truth, withinPercentage(10));
    assertThat(truth).isBetween(step.get("low").getAsLong(), step.get("high").getAsLong());
  }

  private static Lap lap(String sql) {
    return Timer.time(hive, sql, Then.ABORT, 0, 1).last();
  }
}
