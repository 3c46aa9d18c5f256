package io.hivescout;

import static java.util.Collections.emptyList;

import io.hivescout.audit.Subject;
import io.hivescout.forecast.Evidence;
import io.hivescout.forecast.Forecast;
import io.hivescout.history.Past;
import io.hivescout.history.Recall;
import io.hivescout.history.Watch;
import io.hivescout.hive.HivePlan;
import io.hivescout.hive.MetastoreStatistics;
import io.hivescout.hive.SessionValues;
import io.hivescout.hive.TaskGraph;
import io.hivescout.rules.Finding;
import io.hivescout.rules.RuleBook;
import io.hivescout.settings.HiveSettings;
import io.hivescout.settings.ScoutSettings;
import io.hivescout.settings.Setting;
import io.hivescout.storage.Deadline;
import io.hivescout.storage.HadoopStorage;
import java.io.IOException;
import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.Supplier;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.QueryPlan;
import org.apache.hadoop.hive.ql.hooks.HookContext;

/** The pre-execution hook's work: plan, listings, forecast, rules, tuning, then the report. */
final class BeforeRun {
  /** The shares of the budget by which the metastore and the stored history must have answered. */
  private static final double STATISTICS_SHARE = 0.8;

  private static final double HISTORY_SHARE = 0.3;

  private BeforeRun() {}

  static void handle(HookContext context, long hookStart) throws IOException {
    QueryPlan query = context.getQueryPlan();
    TaskGraph graph = TaskGraph.of(query);
    if (!graph.isWorthForecasting()) {
      return;
    }
    HiveConf conf = context.getConf();
    SessionValues values = new SessionValues(conf);
    ScoutSettings settings = values.scoutSettings();
    if (!settings.get(Setting.ENABLED)) {
      return;
    }
    Statement statement = Session.current().statement(query.getQueryId());
    OptionalInt attempt = statement.claim(query);
    if (!attempt.isPresent()) {
      return;
    }
    long start = hookStart - statement.analysisNanos();
    Deadline deadline = Deadline.of(start, settings.get(Setting.BUDGET));
    String user =
        context.getUserName() != null ? context.getUserName() : context.getUgi().getShortUserName();
    Subject subject =
        Subjects.of(query.getQueryId(), attempt.getAsInt(), user, query.getQueryStr(), graph);

    Supplier<Past> past = Audit.get().history().lookUp(subject, deadline.share(HISTORY_SHARE));
    HivePlan plan = HivePlan.read(graph, conf, query);
    HiveSettings hive = new HiveSettings(values);
    Evidence evidence =
        Evidence.gather(
            plan.plan(),
            hive,
            new HadoopStorage(conf, deadline, plan::predicate),
            new MetastoreStatistics(plan.plan(), conf, deadline.share(STATISTICS_SHARE)),
            settings.find(Setting.TEZ_SLOTS).map(OptionalLong::of).orElse(OptionalLong.empty()));
    Forecast forecast = new Forecast(evidence, Recall.of(past.get(), plan.plan(), evidence), hive);
    List<Finding> findings =
        RuleBook.check(forecast, statement.shape(), settings, deadline::hasPassed);
    new Briefing(subject, settings, start).give(forecast, findings, emptyList());
    if (!graph.isExplain()) {
      statement.started(new Run(subject, new Watch(forecast), settings.get(Setting.BUDGET)));
    }
  }
}
