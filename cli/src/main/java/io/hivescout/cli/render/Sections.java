package io.hivescout.cli.render;

import static java.util.Arrays.asList;
import static java.util.Collections.singletonList;
import static java.util.stream.Collectors.toList;

import com.google.common.base.Strings;
import com.google.common.collect.Iterables;
import io.hivescout.cli.Words;
import io.hivescout.cli.tally.Report;
import java.util.ArrayList;
import java.util.List;

/** A report in words and tables. */
final class Sections {
  private Sections() {}

  static List<String> summary(Report report) {
    Report.Totals totals = report.totals;
    List<String> lines = new ArrayList<>();
    lines.add(
        Words.count(totals.statements, "statement")
            + (report.user == null ? "" : " by " + report.user)
            + (report.from == null || report.to == null
                ? (report.since == null ? "" : " since " + minute(report.since) + " UTC")
                : " from " + minute(report.from) + " to " + minute(report.to) + " UTC")
            + String.format(
                ": %s succeeded, %s failed, %s blocked, %s with no outcome.",
                Words.number(totals.succeeded),
                Words.number(totals.failed),
                Words.number(totals.blocked),
                Words.number(totals.withoutOutcome))
            + ifAny(totals.explains, " Also " + Words.count(totals.explains, "EXPLAIN") + ".")
            + ifAny(
                totals.withoutForecast,
                " " + Words.count(totals.withoutForecast, "outcome") + " had no forecast."));
    lines.add(
        "Read "
            + Words.count(totals.records, "record")
            + " in "
            + Words.count(totals.files, "file")
            + "."
            + ifAny(totals.badLines, " Skipped " + Words.count(totals.badLines, "bad line") + ".")
            + ifAny(
                totals.duplicates, " Skipped " + Words.count(totals.duplicates, "duplicate") + ".")
            + ifAny(
                totals.unreadableFiles,
                " Could not read " + Words.count(totals.unreadableFiles, "file") + "."));
    if (report.approximate) {
      lines.add(
          "The log was too varied for this heap, so some rows are missing or count too little. Narrow it with --since, or set SCOUT_OPTS=-Xmx2g.");
    }
    return lines.stream().map(Words::printable).collect(toList());
  }

  static List<Section> of(Report report) {
    return asList(
        JobSections.waste(report),
        smallFiles(report),
        findings(report.findings),
        JobSections.tuning(report),
        accuracy(report.accuracy),
        cost(report.cost));
  }

  static String minute(String instant) {
    return instant.replaceFirst("T(\\d\\d:\\d\\d).*", " $1");
  }

  private static Section smallFiles(Report report) {
    Table table =
        new Table(
            "Table",
            "Writes",
            "Of small files",
            "Files left",
            "Mean size",
            "Files at last read",
            "Mean size read");
    for (Report.TableRow files : report.smallFiles) {
      Table.Row row =
          table.add(
              Cell.text(files.table),
              Cell.count(files.writes),
              Cell.count(files.smallWrites),
              Cell.count(files.smallFilesWritten),
              Cell.meanSize(files.smallBytesWritten, files.smallFilesWritten),
              files.filesAtLastRead == 0 ? Cell.none() : Cell.count(files.filesAtLastRead),
              Cell.meanSize(files.bytesAtLastRead, files.filesAtLastRead));
      if (!files.fix.isEmpty()) {
        row.note("Fix: " + files.fix);
      }
    }
    return new Section(
        "files",
        "Tables that breed small files",
        "Writes that left many small files, and the last read that met many.",
        "No table was seen to get or hold many small files.",
        table);
  }

  private static Section findings(Report.Findings findings) {
    Table both = new Table("Rule", "User", "Findings");
    findings.byRuleAndUser.forEach(
        row ->
            both.add(
                Cell.text(row.name),
                Cell.text(Strings.nullToEmpty(row.user)),
                Cell.count(row.count)));
    return new Section(
        "findings",
        "Findings by rule and user",
        "A statement may have several findings. Those under EXPLAIN are left out.",
        "There were no findings.",
        counts("Rule", findings.byRule),
        counts("User", findings.byUser),
        both);
  }

  private static Table counts(String heading, List<Report.CountRow> rows) {
    Table table = new Table(heading, "Findings", "Blocking", "Wasted tasks");
    rows.forEach(
        row ->
            table.add(
                Cell.text(row.name),
                Cell.count(row.count),
                Cell.count(row.blocked),
                Cell.count(row.wastedTasks)));
    return table;
  }

  private static Section accuracy(Report.Accuracy accuracy) {
    Table table = new Table("Basis", "Steps", "Equal", "In range", "Within 2x");
    for (Report.AccuracyRow row : Iterables.concat(accuracy.byBasis, singletonList(accuracy.all))) {
      if (row.steps > 0) {
        table.add(
            Cell.text(row.basis),
            Cell.count(row.steps),
            Cell.share(row.equal, row.steps),
            Cell.share(row.inRange, row.steps),
            Cell.share(row.withinTwice, row.steps));
      }
    }
    return new Section(
        "accuracy",
        "Accuracy on this cluster",
        "Steps of successful statements whose tasks Hive reported."
            + ifAny(
                accuracy.stepsWithoutCount,
                " Scout gave no count for " + Words.number(accuracy.stepsWithoutCount) + " more."),
        "No step has both a forecast and a measured count. Outcomes need the post hook.",
        table);
  }

  private static Section cost(Report.Cost cost) {
    Table table =
        new Table("Scout's time", "Records", "Median", "95th", "99th", "Longest", "Total");
    addTimes(table, "before the run", cost.before);
    addTimes(table, "after the run", cost.after);
    double total = cost.before.totalMillis + cost.after.totalMillis;
    String lead =
        "Scout took "
            + Words.millis(total)
            + " in all."
            + ifAny(
                cost.statementMillis,
                " The statements with an outcome ran for "
                    + Words.millis((double) cost.statementMillis)
                    + ".")
            + ifAny(
                cost.skippedStatements,
                " It failed to forecast " + Words.count(cost.skippedStatements, "statement") + ".")
            + ifAny(
                cost.droppedRecords,
                " At least "
                    + Words.count(cost.droppedRecords, "record")
                    + " missed the directory and went to Hive's log.");
    return new Section("cost", "What it cost", lead, "No time was recorded.", table);
  }

  private static void addTimes(Table table, String name, Report.Times times) {
    if (times.count > 0) {
      table.add(
          Cell.text(name),
          Cell.count(times.count),
          Cell.millis(times.medianMillis),
          Cell.millis(times.p95Millis),
          Cell.millis(times.p99Millis),
          Cell.millis(times.maxMillis),
          Cell.millis(times.totalMillis));
    }
  }

  private static String ifAny(long count, String sentence) {
    return count == 0 ? "" : sentence;
  }
}
