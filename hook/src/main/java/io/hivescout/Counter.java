package io.hivescout;

import java.util.Locale;
import org.apache.hadoop.hive.common.metrics.common.Metrics;
import org.apache.hadoop.hive.common.metrics.common.MetricsFactory;

/**
 * Scout's counters among Hive's own metrics, where those are switched on. There is no gauge, as
 * Hive would hold on to it, and so to a jar that a session added.
 */
enum Counter {
  FORECASTS,
  FINDINGS,
  BLOCKED,
  CHANGES,
  ERRORS,
  BUDGET_OVERRUNS,
  DROPPED_RECORDS,
  OVERHEAD_MICROS;

  private final String counter = "scout_" + name().toLowerCase(Locale.ROOT);

  /** Adding zero makes the counter known. */
  void add(long amount) {
    try {
      Metrics hive = MetricsFactory.getInstance();
      if (hive != null) {
        hive.incrementCounter(counter, amount);
      }
    } catch (RuntimeException | LinkageError failure) {
      // Counting must not cost a statement its forecast, its record or its block.
    }
  }
}
