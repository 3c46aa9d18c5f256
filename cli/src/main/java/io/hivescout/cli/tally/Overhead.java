package io.hivescout.cli.tally;

import java.time.Duration;
import org.HdrHistogram.Histogram;

/** The times that Scout took, to the tenth of a millisecond that the log gives. */
final class Overhead {
  private static final long LONGEST_TENTHS = Duration.ofDays(1).toMillis() * 10;

  private final Histogram tenths = new Histogram(LONGEST_TENTHS, 4);
  private long total;
  private long longest;

  void add(double millis) {
    if (millis >= 0) {
      long value = Math.min(LONGEST_TENTHS, Math.round(millis * 10));
      tenths.recordValue(value);
      total += value;
      longest = Math.max(longest, value);
    }
  }

  Report.Times times() {
    Report.Times times = new Report.Times();
    times.count = tenths.getTotalCount();
    times.totalMillis = (double) total / 10;
    times.medianMillis = percentile(50);
    times.p95Millis = percentile(95);
    times.p99Millis = percentile(99);
    times.maxMillis = (double) longest / 10;
    return times;
  }

  private double percentile(int percent) {
    return (double) Math.min(longest, tenths.getValueAtPercentile(percent)) / 10;
  }
}
