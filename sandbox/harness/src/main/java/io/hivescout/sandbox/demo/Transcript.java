package io.hivescout.sandbox.demo;

import io.hivescout.sandbox.Result;
import java.io.PrintWriter;
import java.util.ArrayList;
import java.util.List;

/** Prints each statement, what Scout said of it, what ran, and its first rows. */
final class Transcript {
  private static final int MOST_ROWS = 5;

  private final PrintWriter out;
  private final List<Score> scores = new ArrayList<>();

  Transcript(PrintWriter out) {
    this.out = out;
  }

  void begin(Statement statement) {
    statement.remarks().forEach(out::println);
    out.println("hive> " + statement.sql().replace("\n", "\n      ") + ";");
    out.flush();
  }

  void end(Result result) {
    List<Score> steps = Score.of(result);
    scores.addAll(steps);
    paragraph(result.scoutLines());
    paragraph(table(steps));
    paragraph(firstRows(result.rows()));
    out.flush();
  }

  void summarise() {
    if (!scores.isEmpty()) {
      out.printf(
          "Steps: %d. Forecast to the task: %d. Within the range: %d more. Missed: %d.%n",
          scores.size(),
          count(Score.Verdict.RIGHT),
          count(Score.Verdict.IN_RANGE),
          count(Score.Verdict.MISSED));
    }
    out.flush();
  }

  private long count(Score.Verdict verdict) {
    return scores.stream().filter(score -> score.verdict() == verdict).count();
  }

  private void paragraph(List<String> lines) {
    if (!lines.isEmpty()) {
      lines.forEach(line -> out.println(("  " + line).stripTrailing()));
      out.println();
    }
  }

  private static List<String> table(List<Score> steps) {
    if (steps.isEmpty()) {
      return List.of();
    }
    String layout = "%-20s %-24s %5s  %s";
    List<String> lines = new ArrayList<>(List.of(layout.formatted("Step", "Forecast", "Ran", "")));
    steps.forEach(s -> lines.add(layout.formatted(s.step(), s.forecast(), s.ran(), s.verdict())));
    return lines;
  }

  private static List<String> firstRows(List<String> rows) {
    List<String> lines = new ArrayList<>(rows.subList(0, Math.min(MOST_ROWS, rows.size())));
    if (rows.size() > MOST_ROWS) {
      lines.add("... " + rows.size() + " rows in all");
    }
    return lines;
  }
}
