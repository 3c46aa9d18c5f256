package io.hivescout.cli.tally;

import com.google.common.math.LongMath;
import io.hivescout.cli.log.Entry;
import java.time.Instant;
import java.util.Optional;
import java.util.stream.Stream;

/** Takes records in any order and makes one report of them. */
public final class Tally {
  private final Report report = new Report();
  private final Report.Totals totals = report.totals;
  private final Filter filter;
  private final Repeats repeats;
  private final Pairing pairing;
  private final Jobs jobs;
  private final Tables tables;
  private final Counts rules;
  private final Counts users;
  private final Counts rulesAndUsers;
  private final Counts levers;
  private final Timeline timeline = new Timeline();
  private final Accuracy accuracy = new Accuracy();
  private final Overhead before = new Overhead();
  private final Overhead after = new Overhead();
  private long first = Long.MAX_VALUE;
  private long last = Entry.NO_TIME;

  /** Keeps to about three fifths of {@code heapBytes}, however many records come. */
  public Tally(Filter filter, long heapBytes) {
    this.filter = filter;
    long percent = heapBytes / 100;
    repeats = new Repeats(8 * percent);
    pairing = new Pairing(36 * percent, new Settlement());
    jobs = new Jobs(12 * percent);
    tables = new Tables(2 * percent);
    rules = new Counts(percent / 4);
    users = new Counts(percent);
    rulesAndUsers = new Counts(percent);
    levers = new Counts(percent / 4);
  }

  public void add(Entry entry) {
    totals.records++;
    if (entry.isForecast() ? !filter.admits(entry) : filter.excludes(entry)) {
      return;
    }
    if (repeats.isRepeat(entry)) {
      totals.duplicates++;
      return;
    }
    report.cost.droppedRecords =
        LongMath.saturatedAdd(report.cost.droppedRecords, Math.max(0, entry.dropped));
    if (entry.isForecast()) {
      addForecast(entry);
    } else {
      pairing.addOutcome(entry.key(), Outcome.pack(entry, filter.admits(entry)));
    }
  }

  /** Ends the tally. Each list has at most {@code top} rows, but for those of rules and levers. */
  public Report finish(int top) {
    pairing.finish();
    report.since = filter.since.map(Instant::toString).orElse(null);
    report.user = filter.user.orElse(null);
    report.from = last == Entry.NO_TIME ? null : Report.time(first);
    report.to = Report.time(last);
    report.approximate =
        pairing.gaveUp()
            || jobs.forgot()
            || tables.forgot()
            || Stream.of(rules, users, rulesAndUsers, levers).anyMatch(Counts::forgot);
    report.jobs = jobs.mostWasteful(top);
    report.smallFiles = tables.worst(top);
    report.findings.byRule = rules.commonest(Integer.MAX_VALUE);
    report.findings.byUser = users.commonest(top);
    report.findings.byRuleAndUser = rulesAndUsers.commonest(top);
    report.findings.periodSeconds = timeline.periodSeconds();
    report.findings.overTime = timeline.periods();
    report.tuning.byLever = levers.commonest(Integer.MAX_VALUE);
    report.tuning.jobs = jobs.tuned(top);
    accuracy.addTo(report.accuracy);
    report.cost.before = before.times();
    report.cost.after = after.times();
    return report;
  }

  private void addForecast(Entry forecast) {
    before.add(forecast.overheadMillis);
    if (forecast.time() != Entry.NO_TIME) {
      first = Math.min(first, forecast.time());
      last = Math.max(last, forecast.time());
    }
    if (forecast.explain) {
      totals.explains++;
      return;
    }
    totals.statements++;
    report.cost.skippedStatements += forecast.skipped.isEmpty() ? 0 : 1;
    totals.tuned += forecast.changes.isEmpty() ? 0 : 1;
    timeline.add(forecast.time(), forecast.findings.size());
    forecast.findings.forEach(finding -> addFinding(finding, forecast));
    forecast.changes.forEach(change -> levers.add(change.lever, null, false, 0));
    tables.add(forecast);
    pairing.addForecast(forecast.key(), Claims.pack(forecast, jobs.add(forecast)));
  }

  private void addFinding(Entry.Finding finding, Entry forecast) {
    long waste = Waste.of(finding, forecast);
    totals.findings++;
    totals.wastedTasks = LongMath.saturatedAdd(totals.wastedTasks, waste);
    rules.add(finding.rule, null, finding.blocks(), waste);
    users.add(forecast.user, null, finding.blocks(), waste);
    rulesAndUsers.add(finding.rule, forecast.user, finding.blocks(), waste);
  }

  /** Counts what depends on how a statement ended. */
  private final class Settlement implements Pairing.Listener {
    @Override
    public void paired(long key, Claims claims, Outcome outcome) {
      count(outcome);
      jobs.add(key, claims, outcome);
      if (outcome.is("succeeded")) {
        accuracy.add(claims, outcome);
        tables.addWrites(claims, Optional.of(outcome));
      }
    }

    @Override
    public void alone(Claims claims) {
      totals.withoutOutcome++;
      tables.addWrites(claims, Optional.empty());
    }

    @Override
    public void alone(Outcome outcome) {
      if (outcome.isAdmitted()) {
        totals.withoutForecast++;
        count(outcome);
      }
    }

    private void count(Outcome outcome) {
      totals.succeeded += outcome.is("succeeded") ? 1 : 0;
      totals.failed += outcome.is("failed") ? 1 : 0;
      totals.blocked += outcome.is("blocked") ? 1 : 0;
      after.add(outcome.overheadMillis());
      report.cost.statementMillis =
          LongMath.saturatedAdd(report.cost.statementMillis, Math.max(0, outcome.millis()));
    }
  }
}
