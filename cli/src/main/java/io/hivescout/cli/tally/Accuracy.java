package io.hivescout.cli.tally;

import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;

/** Each forecast step against the tasks that then ran. */
final class Accuracy {
  /** Counts are plotted to this many significant bits, which bounds the points. */
  private static final int BITS = 4;

  private final Map<Basis, Report.AccuracyRow> rows = new EnumMap<>(Basis.class);
  private final Report.AccuracyRow all = new Report.AccuracyRow("all");
  private final Map<Long, Report.Point> points = new HashMap<>();
  private long unknown;

  void add(Claims claims, Outcome outcome) {
    claims.forEachStep(
        (place, basis, tasks, low, high) -> {
          long actual = outcome.tasks(place);
          if (actual >= 0 && basis == Basis.UNKNOWN) {
            unknown++;
          } else if (actual >= 0) {
            boolean inRange = low <= actual && actual <= high;
            score(all, tasks, actual, inRange);
            score(
                rows.computeIfAbsent(
                    basis, key -> new Report.AccuracyRow(key.name().toLowerCase(Locale.ROOT))),
                tasks,
                actual,
                inRange);
            plot(rounded(tasks), rounded(Ints.saturatedCast(actual)), inRange);
          }
        });
  }

  void addTo(Report.Accuracy report) {
    report.all = all;
    report.byBasis = new ArrayList<>(rows.values());
    report.stepsWithoutCount = unknown;
    report.points = new ArrayList<>(new TreeMap<>(points).values());
  }

  private static void score(Report.AccuracyRow row, long tasks, long actual, boolean inRange) {
    row.steps++;
    row.equal += tasks == actual ? 1 : 0;
    row.inRange += inRange ? 1 : 0;
    row.withinTwice += Math.max(tasks, actual) <= 2 * Math.min(tasks, actual) ? 1 : 0;
  }

  private void plot(int forecast, int actual, boolean inRange) {
    Report.Point point =
        points.computeIfAbsent(
            (long) forecast * Integer.MAX_VALUE + actual,
            key -> new Report.Point(forecast, actual));
    point.steps++;
    point.outOfRange += inRange ? 0 : 1;
  }

  private static int rounded(int count) {
    int dropped = Math.max(0, Integer.SIZE - Integer.numberOfLeadingZeros(count) - BITS);
    return count >> dropped << dropped;
  }
}
