package io.hivescout.cli.tally;

import static java.util.Collections.emptyList;

import io.hivescout.cli.log.Entry;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** All that a report says. These fields are the JSON format, which docs/report.md describes. */
public final class Report {
  public @Nullable String since;
  public @Nullable String user;
  public @Nullable String from;
  public @Nullable String to;

  /** Whether something had to be forgotten, so that some figures are too low. */
  public boolean approximate;

  public final Totals totals = new Totals();
  public List<JobRow> jobs = emptyList();
  public List<TableRow> smallFiles = emptyList();
  public final Findings findings = new Findings();
  public final Tuning tuning = new Tuning();
  public final Accuracy accuracy = new Accuracy();
  public final Cost cost = new Cost();

  static @Nullable String time(long millis) {
    return millis == Entry.NO_TIME ? null : Instant.ofEpochMilli(millis).toString();
  }

  static @Nullable Long known(long count) {
    return count < 0 ? null : Long.valueOf(count);
  }

  /** The first four count what was read; the rest, what the filter let in. */
  public static final class Totals {
    public long files;
    public long unreadableFiles;
    public long records;
    public long badLines;
    public long duplicates;
    public long statements;
    public long explains;
    public long succeeded;
    public long failed;
    public long blocked;
    public long withoutOutcome;
    public long withoutForecast;
    public long findings;
    public long wastedTasks;
    public long tuned;
  }

  /** A statement shape, with the findings and steps of one run as an example. */
  public static final class JobRow {
    public String fingerprint = "";
    public String query = "";
    public String engine = "";
    public List<String> users = emptyList();
    public long runs;
    public long warnedRuns;
    public long tasks;
    public long wastedTasks;
    public @Nullable String lastRun;
    public String exampleQueryId = "";
    public @Nullable String exampleTime;
    public List<Entry.Finding> findings = emptyList();
    public List<StepRow> steps = emptyList();
  }

  /** A step's forecast beside what ran. */
  public static final class StepRow {
    public String stage = "";
    public String name = "";
    public String runs = "";
    public String basis = "";
    public String why = "";
    public @Nullable Long tasks;
    public @Nullable Long low;
    public @Nullable Long high;
    public @Nullable Long actual;
  }

  /** A table's small files. */
  public static final class TableRow {
    public final String table;
    public long writes;
    public long smallWrites;
    public long smallFilesWritten;
    public long smallBytesWritten;
    public long filesAtLastRead;
    public long bytesAtLastRead;
    public String fix = "";
    long lastRead = Entry.NO_TIME;

    TableRow(String table) {
      this.table = table;
    }
  }

  /** Findings, counted in several ways. */
  public static final class Findings {
    public List<CountRow> byRule = emptyList();
    public List<CountRow> byUser = emptyList();
    public List<CountRow> byRuleAndUser = emptyList();
    public long periodSeconds;
    public List<Period> overTime = emptyList();
  }

  /** How often a rule, a user or a lever came up. */
  public static final class CountRow {
    public final String name;
    public final @Nullable String user;
    public long count;
    public long blocked;
    public long wastedTasks;

    CountRow(String name, @Nullable String user) {
      this.name = name;
      this.user = user;
    }
  }

  /** A stretch of time. */
  public static final class Period {
    public final String start;
    public long statements;
    public long findings;

    Period(String start) {
      this.start = start;
    }
  }

  /** What tuning did. */
  public static final class Tuning {
    public List<CountRow> byLever = emptyList();
    public List<TuningRow> jobs = emptyList();
  }

  /** A job's successful runs without tuning ("before") and with it ("after"). */
  public static final class TuningRow {
    public String fingerprint = "";
    public String query = "";
    public List<Entry.Change> changes = emptyList();
    public long tunedRuns;
    public long timedRunsBefore;
    public long timedRunsAfter;
    public @Nullable Long meanMillisBefore;
    public @Nullable Long meanMillisAfter;
  }

  /** Forecasts against what ran. */
  public static final class Accuracy {
    public AccuracyRow all = new AccuracyRow("all");
    public List<AccuracyRow> byBasis = emptyList();
    public long stepsWithoutCount;
    public List<Point> points = emptyList();
  }

  /** How many steps were how close. */
  public static final class AccuracyRow {
    public final String basis;
    public long steps;
    public long equal;
    public long inRange;
    public long withinTwice;

    AccuracyRow(String basis) {
      this.basis = basis;
    }
  }

  /** The steps with about the same forecast and about the same actual count. */
  public static final class Point {
    public final int forecast;
    public final int actual;
    public long steps;
    public long outOfRange;

    Point(int forecast, int actual) {
      this.forecast = forecast;
      this.actual = actual;
    }
  }

  /** Scout's own time, before statements and after them. */
  public static final class Cost {
    public Times before = new Times();
    public Times after = new Times();
    public long statementMillis;
    public long skippedStatements;
    public long droppedRecords;
  }

  /** A distribution of times. */
  public static final class Times {
    public long count;
    public double totalMillis;
    public double medianMillis;
    public double p95Millis;
    public double p99Millis;
    public double maxMillis;
  }
}
