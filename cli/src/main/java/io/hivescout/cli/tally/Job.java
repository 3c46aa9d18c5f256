package io.hivescout.cli.tally;

import static java.util.Collections.emptyList;

import com.google.common.math.LongMath;
import io.hivescout.cli.log.Entry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The runs of one statement shape. */
final class Job {
  private static final int OWN_BYTES = 300;
  private static final int MOST_USERS = 5;
  private static final byte[] NO_LINE = {};

  /** Those that recur and have something to show are the last to be forgotten. */
  static final Comparator<Job> IMPORTANCE =
      Comparator.comparingInt(Job::interest)
          .thenComparingLong(job -> job.wastedTasks)
          .thenComparingLong(job -> job.runs);

  final List<String> users = new ArrayList<>(1);
  long runs;
  long warnedRuns;
  long tunedRuns;
  long tasks;
  long wastedTasks;
  long lastRun = Entry.NO_TIME;
  final Timing untuned = new Timing();
  final Timing tuned = new Timing();

  private final boolean seenBefore;

  /** The latest run with a finding, else the latest. */
  private byte[] example = NO_LINE;

  private long exampleTime = Entry.NO_TIME;
  private long exampleKey;
  private long @Nullable [] exampleOutcome;
  private byte[] lastTuned = NO_LINE;
  private long lastTunedTime = Entry.NO_TIME;

  /** Successful runs and their time. */
  static final class Timing {
    long runs;
    double millis;

    @Nullable Long mean() {
      return runs == 0 ? null : Long.valueOf(Math.round(millis / (double) runs));
    }
  }

  Job(boolean seenBefore) {
    this.seenBefore = seenBefore;
  }

  void add(Entry forecast) {
    boolean warned = !forecast.findings.isEmpty();
    if (warned == (warnedRuns > 0) ? forecast.time() >= exampleTime : warned) {
      example = forecast.line();
      exampleTime = forecast.time();
      exampleKey = forecast.key();
      exampleOutcome = null;
    }
    if (!forecast.changes.isEmpty()) {
      tunedRuns++;
      if (forecast.time() >= lastTunedTime) {
        lastTuned = forecast.line();
        lastTunedTime = forecast.time();
      }
    }
    if (users.size() < MOST_USERS && !users.contains(forecast.user)) {
      users.add(forecast.user);
    }
    runs++;
    warnedRuns += warned ? 1 : 0;
    lastRun = Math.max(lastRun, forecast.time());
    wastedTasks = LongMath.saturatedAdd(wastedTasks, Waste.of(forecast));
    for (Entry.Step step : forecast.steps) {
      tasks = LongMath.saturatedAdd(tasks, step.isExpected() ? Math.max(0, step.tasks) : 0);
    }
  }

  void add(long key, boolean wasTuned, Outcome outcome) {
    if (key == exampleKey) {
      exampleOutcome = outcome.packed();
    }
    if (outcome.is("succeeded") && outcome.millis() >= 0) {
      Timing timing = wasTuned ? tuned : untuned;
      timing.runs++;
      timing.millis += (double) outcome.millis();
    }
  }

  Entry example() {
    return Entry.parse(example).orElseThrow(IllegalStateException::new);
  }

  Optional<Outcome> exampleOutcome() {
    return Optional.ofNullable(exampleOutcome).map(Outcome::new);
  }

  List<Entry.Change> lastChanges() {
    return Entry.parse(lastTuned).map(forecast -> forecast.changes).orElse(emptyList());
  }

  /** By the tuned runs, against the mean of the others; 0 if there is nothing to compare. */
  double millisSaved() {
    return untuned.runs == 0
        ? 0
        : untuned.millis / (double) untuned.runs * (double) tuned.runs - tuned.millis;
  }

  long size() {
    long size =
        (long) OWN_BYTES
            + example.length
            + lastTuned.length
            + (exampleOutcome == null ? 0 : (long) Long.BYTES * exampleOutcome.length);
    for (String user : users) {
      size += 48 + 2L * user.length();
    }
    return size;
  }

  private int interest() {
    return (runs > 1 || seenBefore ? 1 : 0) + (warnedRuns + tunedRuns > 0 ? 1 : 0);
  }
}
