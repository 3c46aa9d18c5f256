package io.hivescout;

import static java.util.Collections.emptyList;
import static java.util.stream.Collectors.toList;

import io.hivescout.audit.ForecastRecord;
import io.hivescout.audit.OutcomeRecord;
import io.hivescout.audit.Subject;
import io.hivescout.console.AdviceText;
import io.hivescout.console.ForecastText;
import io.hivescout.forecast.Forecast;
import io.hivescout.forecast.Step;
import io.hivescout.rules.Action;
import io.hivescout.rules.Finding;
import io.hivescout.settings.ConsoleLevel;
import io.hivescout.settings.ScoutSettings;
import io.hivescout.settings.Setting;
import io.hivescout.text.Text;
import io.hivescout.tuning.Change;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Tells the user and the audit log what a statement will do, and stops it if a rule says so. */
final class Briefing {
  private final Subject subject;
  private final ScoutSettings settings;
  private final long start;
  private final Session session = Session.current();
  private final Audit audit = Audit.get();
  private final List<Change> changes = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();

  Briefing(Subject subject, ScoutSettings settings, long start) {
    this.subject = subject;
    this.settings = settings;
    this.start = start;
  }

  /** Adds changes to the plan, and reasons for changes that were not made. */
  void addChanges(List<Change> made, List<String> skipped) {
    changes.addAll(made);
    notes.addAll(skipped);
  }

  /**
   * Returns whether all was told. Throws {@link StatementBlocked} if a finding blocks, even if
   * telling fails, unless the statement is only explained.
   */
  boolean give(Forecast forecast, List<Finding> findings, Statement statement) {
    Optional<Finding> blocker =
        findings.stream()
            .filter(finding -> finding.action() == Action.BLOCK && !subject.explain())
            .findFirst();
    boolean told = Boundary.guard(() -> tell(forecast, findings, blocker.isPresent()));
    if (blocker.isPresent()) {
      statement.end();
      Boundary.guard(
          () ->
              audit.write(
                  OutcomeRecord.line(subject, OutcomeRecord.Status.BLOCKED, 0, emptyList(), 0)));
      throw new StatementBlocked(Text.printable(AdviceText.refusal(blocker.get())));
    }
    return told;
  }

  private void tell(Forecast forecast, List<Finding> findings, boolean blocked) {
    List<Step> steps = forecast.steps();
    ForecastRecord record = new ForecastRecord(subject, forecast, steps, findings, changes);
    ConsoleLevel level = subject.explain() ? ConsoleLevel.FULL : settings.get(Setting.CONSOLE);
    List<Finding> news =
        findings.stream()
            .filter(
                finding ->
                    finding.action() == Action.BLOCK
                        || !finding.onceKey().filter(session::hasSaid).isPresent())
            .collect(toList());
    List<String> lines = new ArrayList<>();
    if (level != ConsoleLevel.OFF) {
      Stream.concat(settings.complaints().stream(), audit.complaints().stream())
          .forEach(complaint -> lines.add("Scout: " + complaint));
    }
    if (level == ConsoleLevel.FULL || level == ConsoleLevel.AUTO) {
      ForecastText text = new ForecastText(forecast, steps);
      lines.add(text.headline(millis()));
      if (level == ConsoleLevel.FULL || !text.isSmall() || !news.isEmpty()) {
        lines.addAll(text.table());
      }
    }
    if (level != ConsoleLevel.OFF) {
      changes.forEach(change -> lines.add(AdviceText.line(change, subject.explain())));
      notes.stream()
          .filter(note -> !session.hasSaid(note))
          .peek(session::markSaid)
          .forEach(note -> lines.add("Scout: " + note));
      lines.addAll(advice(news));
    } else if (blocked) {
      lines.addAll(AdviceText.lines(findings.get(0)));
    }
    lines.forEach(Session::print);
    audit.write(record.line(millis()));
  }

  private List<String> advice(List<Finding> news) {
    List<String> lines = new ArrayList<>();
    List<Finding> printed = AdviceText.worthPrinting(news);
    for (Finding finding : printed) {
      finding.onceKey().ifPresent(session::markSaid);
      lines.addAll(AdviceText.lines(finding));
    }
    if (printed.size() < news.size()) {
      lines.add(AdviceText.omitted(news.size() - printed.size()));
    }
    return lines;
  }

  private double millis() {
    return (double) (System.nanoTime() - start) / 1e6;
  }
}
