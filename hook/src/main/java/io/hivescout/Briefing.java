package io.hivescout;

import static java.util.stream.Collectors.toList;

import io.hivescout.audit.ForecastRecord;
import io.hivescout.audit.Subject;
import io.hivescout.console.AdviceText;
import io.hivescout.console.ForecastText;
import io.hivescout.forecast.Evidence;
import io.hivescout.forecast.Forecast;
import io.hivescout.forecast.Step;
import io.hivescout.hive.Redactors;
import io.hivescout.plan.Format;
import io.hivescout.plan.Input;
import io.hivescout.rules.Action;
import io.hivescout.rules.Finding;
import io.hivescout.settings.ConsoleLevel;
import io.hivescout.settings.ScoutSettings;
import io.hivescout.settings.Setting;
import io.hivescout.storage.Caller;
import io.hivescout.tuning.Change;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.session.SessionState;

/** Tells the user and the audit log what a statement will do. */
final class Briefing {
  private final Subject subject;
  private final ScoutSettings settings;
  private final long start;
  private final Session session = Session.current();
  private final HiveConf conf = SessionState.get().getConf();
  private final Audit audit = Audit.get();
  private final List<Change> changes = new ArrayList<>();
  private final List<String> notes = new ArrayList<>();
  private boolean showsFigures = true;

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
   * For a user whom Hive may yet refuse. Counts of tasks and partitions, and whether a limit is
   * passed, all give away a table's size.
   */
  void withholdFigures() {
    showsFigures = false;
  }

  void tell(Forecast forecast, Verdict verdict) {
    List<Finding> findings = verdict.findings();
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
    if (showsFigures && (level == ConsoleLevel.FULL || level == ConsoleLevel.AUTO)) {
      ForecastText text = new ForecastText(forecast, steps);
      if (level == ConsoleLevel.AUTO && isBlind(forecast.evidence())) {
        lines.add(text.headline(millis()) + "; " + forecast.evidence().storage().whyIncomplete());
      } else {
        lines.add(text.headline(millis()));
        if (level == ConsoleLevel.FULL || !text.isSmall() || !news.isEmpty()) {
          lines.addAll(text.table());
        }
      }
    }
    if (level != ConsoleLevel.OFF) {
      changes.forEach(change -> lines.add(AdviceText.line(change, subject.explain())));
      notes.stream()
          .filter(note -> !session.hasSaid(note))
          .peek(session::markSaid)
          .forEach(note -> lines.add("Scout: " + note));
      lines.addAll(advice(news));
    } else {
      verdict.blocker().map(AdviceText::lines).ifPresent(lines::addAll);
    }
    Redactors.of(conf).ifPresent(record::redact);
    audit.write(record.line(millis()));
    // The forecast now stands, so no failure from here on may be taken for a skip.
    Boundary.guard(() -> lines.forEach(Session::print));
    Boundary.guard(() -> count(findings));
  }

  /** Whether the store failed, so that a table would repeat the one reason for each step. */
  private static boolean isBlind(Evidence evidence) {
    List<Input> inputs =
        evidence.inputs().stream()
            .filter(input -> input.layout().format() != Format.FOREIGN)
            .collect(toList());
    return evidence.storage().hasFailed()
        || (!inputs.isEmpty()
            && inputs.stream()
                .noneMatch(input -> evidence.storage().contents(input.path()).isPresent()));
  }

  private void count(List<Finding> findings) {
    Counter.FORECASTS.add(1);
    Counter.FINDINGS.add(findings.size());
    Counter.CHANGES.add(subject.explain() ? 0 : changes.size());
    if (Caller.current().hasGivenUp()
        || millis() > (double) settings.get(Setting.BUDGET).toMillis()) {
      Counter.BUDGET_OVERRUNS.add(1);
    }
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
