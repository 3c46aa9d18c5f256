package io.hivescout;

import static java.util.Collections.emptyList;

import io.hivescout.audit.Subject;
import io.hivescout.forecast.Evidence;
import io.hivescout.forecast.Forecast;
import io.hivescout.forecast.split.Method;
import io.hivescout.history.Past;
import io.hivescout.history.Recall;
import io.hivescout.hive.HivePlan;
import io.hivescout.hive.MetastoreStatistics;
import io.hivescout.hive.PlanEditor;
import io.hivescout.hive.SessionValues;
import io.hivescout.hive.TaskGraph;
import io.hivescout.rules.RuleBook;
import io.hivescout.settings.HiveKey;
import io.hivescout.settings.HiveSettings;
import io.hivescout.settings.Lever;
import io.hivescout.settings.ScoutSettings;
import io.hivescout.settings.Setting;
import io.hivescout.storage.Caller;
import io.hivescout.storage.Deadline;
import io.hivescout.storage.HadoopStorage;
import io.hivescout.tuning.Tuner;
import java.io.IOException;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.QueryPlan;
import org.apache.hadoop.hive.ql.hooks.HookContext;

/** The pre-execution hook's work: plan, listings, forecast, tuning, rules, then the report. */
final class BeforeRun {
  /** The share of the budget after which Scout only finishes what it has, and reports. */
  private static final double WORKING_SHARE = 0.9;

  /** The shares of the time left by which the stored history and the metastore must answer. */
  private static final double HISTORY_SHARE = 0.3;

  private static final double STATISTICS_SHARE = 0.85;

  private final HiveConf conf;
  private final SessionValues values;
  private final ScoutSettings settings;
  private final Statement statement;
  private final Optional<Analysis> analysis;
  private final long start;
  private final Deadline deadline;

  private BeforeRun(
      HiveConf conf,
      SessionValues values,
      ScoutSettings settings,
      Statement statement,
      long hookStart) {
    this.conf = conf;
    this.values = values;
    this.settings = settings;
    this.statement = statement;
    this.analysis = statement.analysis();
    this.start = hookStart - analysis.map(Analysis::nanos).orElse(0L);
    this.deadline = Deadline.of(start, settings.get(Setting.BUDGET)).share(WORKING_SHARE);
  }

  static void handle(HookContext context, long hookStart) throws IOException {
    QueryPlan query = context.getQueryPlan();
    TaskGraph graph = TaskGraph.of(query);
    if (!graph.isWorthForecasting()) {
      return;
    }
    SessionValues values = new SessionValues(context.getConf());
    ScoutSettings settings = values.scoutSettings();
    if (!settings.get(Setting.ENABLED)) {
      return;
    }
    Statement statement = Session.current().statement(query.getQueryId());
    OptionalInt attempt = statement.claim(query);
    if (attempt.isPresent()) {
      Subject subject = Subjects.of(context, attempt.getAsInt(), graph);
      new BeforeRun(context.getConf(), values, settings, statement, hookStart)
          .run(subject, graph, query);
    }
  }

  private void run(Subject subject, TaskGraph graph, QueryPlan query) throws IOException {
    Supplier<Past> past = Audit.get().history().lookUp(subject, deadline.share(HISTORY_SHARE));
    HivePlan plan = HivePlan.read(graph, conf, query);
    Forecast untuned = forecast(plan, past);
    // No failure from here on keeps a rule from blocking.
    Tuner tuner =
        Boundary.attempt(() -> Tuner.tune(untuned, settings, PlanEditor.isOwnCopy(conf)))
            .orElseGet(() -> Tuner.afterFailure(untuned));
    // The forecast itself has the first claim on the time left, and what-ifs the second.
    Boundary.guard(tuner.forecast()::steps);
    Caller.current().checkCancelled();
    Verdict verdict =
        new Verdict(
            subject,
            RuleBook.check(
                tuner.forecast(),
                analysis.map(Analysis::shape),
                settings,
                deadline::hasPassed,
                Boundary::log));
    verdict.deliver(() -> applyAndTell(subject, plan, tuner, verdict), statement, conf, start);
  }

  private void applyAndTell(Subject subject, HivePlan plan, Tuner tuner, Verdict verdict) {
    Forecast forecast = tuner.forecast();
    Briefing briefing = new Briefing(subject, settings, start);
    MergeLever merge =
        analysis.map(Analysis::merge).orElseGet(() -> MergeLever.outOfReach(settings, forecast));
    briefing.addChanges(merge.changes(forecast), merge.notes());
    briefing.addChanges(tuner.changes(), tuner.notes());
    briefing.addChanges(emptyList(), forecast.settings().complaints());
    statement.expect(subject, forecast, conf, settings);
    new PlanEditor(plan)
        .apply(
            verdict.letsJobsStart() ? tuner.changes() : emptyList(),
            () -> briefing.tell(forecast, verdict));
  }

  private Forecast forecast(HivePlan plan, Supplier<Past> past) {
    HiveSettings hive = new HiveSettings(values);
    // Blocks are listed only where they count, and they will if files come to be combined.
    boolean mayCombine = settings.get(Setting.TUNE).contains(Lever.MAPPERS);
    Evidence evidence =
        Evidence.gather(
            plan.plan(),
            mayCombine ? hive.with(HiveKey.INPUT_FORMAT, Method.COMBINE.className()) : hive,
            new HadoopStorage(conf, deadline, plan::predicate),
            new MetastoreStatistics(plan.plan(), conf, deadline.share(STATISTICS_SHARE)),
            settings.find(Setting.TEZ_SLOTS).map(OptionalLong::of).orElse(OptionalLong.empty()));
    return new Forecast(evidence, Recall.of(past.get(), plan.plan(), evidence), hive);
  }
}
