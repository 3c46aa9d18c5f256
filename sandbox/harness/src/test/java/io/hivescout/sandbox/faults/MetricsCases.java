package io.hivescout.sandbox.faults;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivescout.sandbox.Sandbox;
import io.hivescout.sandbox.protocol.Fault;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Scout's counters, read where Hive publishes its own. */
abstract class MetricsCases {
  private static final String QUERY = "select g, count(*) from t where p < 2 group by g";

  private final Sandbox hive;

  MetricsCases(Sandbox hive) {
    this.hive = hive;
  }

  @Test
  void countsForecastsChangesAndTime() {
    hive.set("scout.tune=reducers", "scout.tune.reducers.min=2");

    assertThat(growth(() -> hive.run(QUERY)))
        .containsOnlyKeys("scout_forecasts", "scout_changes", "scout_overhead_micros")
        .containsEntry("scout_forecasts", 1L)
        .containsEntry("scout_changes", 1L);
  }

  @Test
  void countsFindingsAndBlocks() {
    hive.set("scout.limit.partitions=1");

    assertThat(growth(() -> hive.tryRun(QUERY)))
        .containsEntry("scout_findings", 1L)
        .containsEntry("scout_blocked", 1L);
  }

  @Test
  void countsBudgetOverruns() {
    hive.set("scout.budget=200ms");
    hive.armFault("list " + FaultyHive.folder(hive, "t"), Fault.HANG);

    assertThat(growth(() -> hive.run("explain " + QUERY)))
        .containsEntry("scout_budget_overruns", 1L);
  }

  private Map<String, Long> growth(Runnable statement) {
    Map<String, Long> before = hive.census().counters;
    statement.run();
    Map<String, Long> grown = new HashMap<>(hive.census().counters);
    grown.replaceAll((name, count) -> count - before.getOrDefault(name, 0L));
    grown.values().removeIf(count -> count == 0);
    return grown;
  }
}
