package io.hivescout.cli.tally;

import static java.util.stream.Collectors.toList;

import com.google.common.hash.BloomFilter;
import com.google.common.hash.Funnels;
import io.hivescout.cli.log.Entry;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Statements by fingerprint: their waste, and what tuning did for them. */
final class Jobs {
  private static final Comparator<Job> MOST_WASTEFUL =
      Comparator.<Job>comparingLong(job -> job.wastedTasks)
          .thenComparingLong(job -> job.warnedRuns)
          .thenComparingLong(job -> job.tasks)
          .thenComparingLong(job -> job.lastRun);

  private final Ledger<Long, Job> jobs;

  /** Lets a forgotten job be known as recurring when it comes again. */
  private final BloomFilter<Long> seen = BloomFilter.create(Funnels.longFunnel(), 2_000_000, 0.01);

  Jobs(long budget) {
    jobs = new Ledger<>(budget, Job.IMPORTANCE, Job::size);
  }

  /** Returns the job's key. */
  long add(Entry forecast) {
    long key = Entry.hash(forecast.fingerprint.isEmpty() ? forecast.query : forecast.fingerprint);
    jobs.update(key, () -> new Job(!seen.put(key)), job -> job.add(forecast));
    return key;
  }

  void add(long key, Claims claims, Outcome outcome) {
    jobs.updateIfKept(claims.job(), job -> job.add(key, claims.tuned(), outcome));
  }

  boolean forgot() {
    return jobs.forgot();
  }

  List<Report.JobRow> mostWasteful(int top) {
    return jobs.stream()
        .sorted(MOST_WASTEFUL.reversed())
        .limit(top)
        .map(Jobs::row)
        .collect(toList());
  }

  List<Report.TuningRow> tuned(int top) {
    return jobs.stream()
        .filter(job -> job.tunedRuns > 0)
        .sorted(
            Comparator.<Job>comparingDouble(job -> Math.abs(job.millisSaved()))
                .thenComparingLong(job -> job.tunedRuns)
                .reversed())
        .limit(top)
        .map(Jobs::tuningRow)
        .collect(toList());
  }

  private static Report.JobRow row(Job job) {
    Entry example = job.example();
    Report.JobRow row = new Report.JobRow();
    row.fingerprint = example.fingerprint;
    row.query = example.query;
    row.engine = example.engine;
    row.users = job.users;
    row.runs = job.runs;
    row.warnedRuns = job.warnedRuns;
    row.tasks = job.tasks;
    row.wastedTasks = job.wastedTasks;
    row.lastRun = Report.time(job.lastRun);
    row.exampleQueryId = example.queryId;
    row.exampleTime = Report.time(example.time());
    row.findings = example.findings;
    row.steps =
        example.steps.stream().map(step -> stepRow(step, job.exampleOutcome())).collect(toList());
    return row;
  }

  private static Report.StepRow stepRow(Entry.Step step, Optional<Outcome> outcome) {
    Report.StepRow row = new Report.StepRow();
    row.stage = step.stage;
    row.name = step.role.equals("merge") ? "merge" : step.name;
    row.runs = step.runs;
    row.basis = step.basis;
    row.why = step.why;
    row.tasks = Report.known(step.tasks);
    row.low = Report.known(step.low);
    row.high = Report.known(step.high);
    outcome.ifPresent(
        ran ->
            row.actual =
                Report.known(
                    step.places().stream()
                        .mapToLong(place -> ran.tasks(place.hashCode()))
                        .max()
                        .orElse(Entry.UNKNOWN)));
    return row;
  }

  private static Report.TuningRow tuningRow(Job job) {
    Entry example = job.example();
    Report.TuningRow row = new Report.TuningRow();
    row.fingerprint = example.fingerprint;
    row.query = example.query;
    row.changes = job.lastChanges();
    row.tunedRuns = job.tunedRuns;
    row.timedRunsBefore = job.untuned.runs;
    row.timedRunsAfter = job.tuned.runs;
    row.meanMillisBefore = job.untuned.mean();
    row.meanMillisAfter = job.tuned.mean();
    return row;
  }
}
