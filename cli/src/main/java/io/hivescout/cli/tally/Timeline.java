package io.hivescout.cli.tally;

import com.google.common.collect.ImmutableList;
import io.hivescout.cli.log.Entry;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Statements and findings over time, in the finest periods of which there are not too many. */
final class Timeline {
  private static final int MOST_PERIODS = 100;
  private static final ImmutableList<Long> SECONDS =
      ImmutableList.of(1L, 10L, 60L, 600L, 3600L, 86_400L, 7 * 86_400L);

  private TreeMap<Long, Report.Period> periods = new TreeMap<>();
  private long seconds = 1;

  void add(long time, int findings) {
    if (time == Entry.NO_TIME) {
      return;
    }
    add(Math.floorDiv(time, 1000), 1, findings);
    while ((periods.lastKey() - periods.firstKey()) / seconds >= MOST_PERIODS) {
      coarsen();
    }
  }

  long periodSeconds() {
    return seconds;
  }

  /** Quiet periods included. */
  List<Report.Period> periods() {
    List<Report.Period> all = new ArrayList<>();
    if (!periods.isEmpty()) {
      for (long start = periods.firstKey(); start <= periods.lastKey(); start += seconds) {
        all.add(periods.getOrDefault(start, period(start)));
      }
    }
    return all;
  }

  private void add(long second, long statements, long findings) {
    Report.Period period =
        periods.computeIfAbsent(second - Math.floorMod(second, seconds), Timeline::period);
    period.statements += statements;
    period.findings += findings;
  }

  /** Each length is a multiple of the one before, so no period has to be divided. */
  private void coarsen() {
    seconds = SECONDS.stream().filter(length -> length > seconds).findFirst().orElse(2 * seconds);
    Map<Long, Report.Period> finer = periods;
    periods = new TreeMap<>();
    finer.forEach((start, period) -> add(start, period.statements, period.findings));
  }

  private static Report.Period period(long start) {
    return new Report.Period(Instant.ofEpochSecond(start).toString());
  }
}
