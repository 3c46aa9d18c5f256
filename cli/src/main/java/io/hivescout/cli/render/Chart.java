package io.hivescout.cli.render;

import com.google.common.math.LongMath;
import io.hivescout.cli.Words;
import io.hivescout.cli.tally.Report;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;

/** Marks and axis labels at their places in a picture of 520 by 300, for the template to draw. */
final class Chart {
  private static final double LEFT = 60;
  private static final double WIDTH = 440;
  private static final double BOTTOM = 255;
  private static final double HEIGHT = 240;

  final List<Mark> marks = new ArrayList<>();
  final List<Mark> columns = new ArrayList<>();
  final List<Mark> levels = new ArrayList<>();

  /** A dot, a bar or a label. */
  static final class Mark {
    final double x;
    final double y;
    final String label;
    double width;
    double height;
    String kind = "";

    /** Takes shares of the plot's width and height. */
    private Mark(double across, double up, String label) {
      x = tenths(LEFT + across * WIDTH);
      y = tenths(BOTTOM - up * HEIGHT);
      this.label = label;
    }
  }

  private Chart() {}

  /** Forecast against actual, on logarithmic axes. */
  static Chart accuracy(List<Report.Point> points) {
    Chart chart = new Chart();
    int most =
        points.stream().mapToInt(point -> Math.max(point.forecast, point.actual)).max().orElse(1);
    int decades = (int) Math.ceil(Math.log10(Math.max(10, most)));
    for (int i = 0; i <= decades; i += decades > 6 ? 2 : 1) {
      String label = Words.number(LongMath.pow(10, i));
      chart.columns.add(new Mark((double) i / decades, 0, label));
      chart.levels.add(new Mark(0, (double) i / decades, label));
    }
    for (Report.Point point : points) {
      String label =
          "Forecast "
              + Words.number(point.forecast)
              + ", ran "
              + Words.number(point.actual)
              + ": "
              + Words.count(point.steps, "step");
      Mark dot =
          new Mark(
              Math.log10(Math.max(1, point.forecast)) / decades,
              Math.log10(Math.max(1, point.actual)) / decades,
              label
                  + (point.outOfRange == 0
                      ? ""
                      : ", " + Words.number(point.outOfRange) + " out of range"));
      dot.width = tenths(4 + Math.log10((double) point.steps) * 1.5);
      dot.kind = point.outOfRange == 0 ? "good" : "bad";
      chart.marks.add(dot);
    }
    return chart;
  }

  /** A bar for each period. */
  static Chart findings(Report.Findings findings) {
    Chart chart = new Chart();
    List<Report.Period> periods = findings.overTime;
    long most = periods.stream().mapToLong(period -> period.findings).max().orElse(0);
    long step = roundStep(most / 4.0);
    long top = step * Math.max(1, (most + step - 1) / step);
    for (long level = 0; level <= top; level += step) {
      chart.levels.add(new Mark(0, (double) level / (double) top, Words.number(level)));
    }
    double slots = Math.max(periods.size(), 4);
    for (int i = 0; i < periods.size(); i++) {
      Report.Period period = periods.get(i);
      double share = (double) period.findings / (double) top;
      String when = start(period, findings.periodSeconds);
      Mark bar =
          new Mark(
              (i + 0.1) / slots,
              share,
              when
                  + ": "
                  + Words.count(period.findings, "finding")
                  + " in "
                  + Words.count(period.statements, "statement"));
      bar.width = tenths(0.8 * WIDTH / slots);
      bar.height = tenths(share * HEIGHT);
      chart.marks.add(bar);
      if (i % (int) Math.ceil(slots / 4) == 0) {
        chart.columns.add(new Mark((i + 0.5) / slots, 0, when));
      }
    }
    return chart;
  }

  private static String start(Report.Period period, long seconds) {
    if (seconds >= TimeUnit.DAYS.toSeconds(1)) {
      return period.start.replaceFirst("T.*", "");
    }
    return seconds < 60 ? period.start.replaceAll(".*T|Z", "") : Sections.minute(period.start);
  }

  /** The least of 1, 2, 5, 10, 20 and so on that is not below {@code least}. */
  private static long roundStep(double least) {
    long power = (long) Math.pow(10, Math.floor(Math.log10(Math.max(1, least))));
    return power
        * IntStream.of(1, 2, 5)
            .filter(factor -> (double) (factor * power) >= least)
            .findFirst()
            .orElse(10);
  }

  private static double tenths(double value) {
    return Math.rint(value * 10) / 10;
  }
}
