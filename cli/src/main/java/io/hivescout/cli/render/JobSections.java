package io.hivescout.cli.render;

import static java.util.Collections.emptyList;
import static java.util.Collections.singletonList;
import static java.util.stream.Collectors.joining;

import io.hivescout.cli.Words;
import io.hivescout.cli.log.Entry;
import io.hivescout.cli.tally.Report;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** The sections whose rows are jobs. */
final class JobSections {
  private static final int QUERY_WIDTH = 70;

  private JobSections() {}

  static Section waste(Report report) {
    Table table = new Table("Query", "Users", "Runs", "Warned", "Tasks", "Wasted");
    for (Report.JobRow job : report.jobs) {
      Table.Row row =
          table.add(
              query(job.query),
              Cell.text(Words.shortened(String.join(", ", job.users), 30)),
              Cell.count(job.runs),
              Cell.count(job.warnedRuns),
              Cell.count(job.tasks),
              Cell.count(job.wastedTasks));
      for (Entry.Finding finding : job.findings) {
        row.note("[" + finding.rule + "] " + finding.message);
        if (!finding.fix.isEmpty()) {
          row.note(
              "Fix: "
                  + String.join(" ", finding.fix)
                  + (finding.result.isEmpty() ? "" : "   -> " + finding.result));
        }
      }
      String when = job.exampleTime == null ? "" : " at " + job.exampleTime;
      row.detail =
          new Table.Detail(
              job.query,
              "Run "
                  + job.exampleQueryId
                  + when
                  + " on "
                  + job.engine
                  + ". Fingerprint "
                  + job.fingerprint
                  + ".",
              steps(job));
    }
    return new Section(
        "jobs",
        "Jobs that waste most tasks",
        "A job is all runs of one statement shape. The warnings are those of its last run that had any.",
        "No statement ran.",
        table);
  }

  static Section tuning(Report report) {
    Table table = new Table("Query", "Tuned runs", "Untuned runs", "Before", "After", "Change");
    for (Report.TuningRow job : report.tuning.jobs) {
      Table.Row row =
          table.add(
              query(job.query),
              Cell.count(job.tunedRuns),
              Cell.count(job.timedRunsBefore),
              Cell.millis(job.meanMillisBefore),
              Cell.millis(job.meanMillisAfter),
              change(job.meanMillisBefore, job.meanMillisAfter));
      job.changes.forEach(
          change ->
              row.note(
                  String.format(
                      "[%s] %s %s: %s -> %s (%s)",
                      change.lever,
                      change.stage,
                      change.name,
                      change.from,
                      change.to,
                      change.why)));
      row.detail = new Table.Detail(job.query, "Fingerprint " + job.fingerprint + ".", emptyList());
    }
    String levers =
        report.tuning.byLever.stream()
            .map(lever -> Words.printable(lever.name) + " " + Words.number(lever.count))
            .collect(joining(", "));
    return new Section(
        "tuning",
        "What tuning changed",
        "Changes by lever: "
            + levers
            + ". Times are means of successful runs, whose data and load may differ.",
        "Nothing was tuned. Set scout.tune to let Scout correct mis-sized jobs.",
        table);
  }

  private static List<Table> steps(Report.JobRow job) {
    Table table = new Table("Stage", "Step", "Forecast", "Range", "Ran", "Basis", "Why");
    for (Report.StepRow step : job.steps) {
      String range =
          step.low == null || step.high == null || step.low.equals(step.high)
              ? ""
              : Words.number(step.low) + "-" + Words.number(step.high);
      table.add(
          Cell.text(step.stage),
          Cell.text(step.name + (step.runs.equals("always") ? "" : " (" + step.runs + ")")),
          Cell.count(step.tasks),
          Cell.text(range),
          Cell.count(step.actual),
          Cell.text(step.basis),
          Cell.text(step.why));
    }
    return table.rows.isEmpty() ? emptyList() : singletonList(table);
  }

  private static Cell query(String query) {
    return Cell.text(Words.shortened(query, QUERY_WIDTH));
  }

  private static Cell change(@Nullable Long before, @Nullable Long after) {
    if (before == null || after == null || before == 0) {
      return Cell.none();
    }
    double ratio = (double) after / (double) before;
    return Cell.number(String.format(Locale.ROOT, "%+.0f%%", 100 * (ratio - 1)), ratio);
  }
}
