package io.hivescout;

import static java.util.Collections.emptyList;

import io.hivescout.audit.Subject;
import io.hivescout.forecast.Evidence;
import io.hivescout.forecast.Forecast;
import io.hivescout.history.Watch;
import io.hivescout.hive.HivePlan;
import io.hivescout.hive.SessionValues;
import io.hivescout.hive.TaskGraph;
import io.hivescout.listing.Storage;
import io.hivescout.plan.Plan;
import io.hivescout.plan.Statistics;
import io.hivescout.rules.RuleBook;
import io.hivescout.settings.HiveSettings;
import io.hivescout.settings.ScoutSettings;
import io.hivescout.settings.Setting;
import io.hivescout.sql.Shape;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.hooks.HookUtils;
import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.apache.hadoop.hive.ql.parse.HiveSemanticAnalyzerHookContext;
import org.apache.hadoop.security.UserGroupInformation;

/** The analyzer hook's work for one statement. */
final class Analysis {
  private final Shape shape;
  private final long nanos;

  private Analysis(Shape shape, long nanos) {
    this.shape = shape;
    this.nanos = nanos;
  }

  /** Reads the syntax tree before Hive rewrites it. */
  static Analysis begin(HiveSemanticAnalyzerHookContext context, ASTNode ast) {
    long start = System.nanoTime();
    Shape shape = Shape.of(ast);
    return new Analysis(shape, System.nanoTime() - start);
  }

  /** Leaves the shape for the pre hook or, if there is none, reports what the plan alone shows. */
  void finish(HiveSemanticAnalyzerHookContext context, List<Task<?>> roots) throws Exception {
    long start = System.nanoTime() - nanos;
    TaskGraph graph = TaskGraph.of(roots);
    if (!graph.isWorthForecasting()) {
      return;
    }
    HiveConf conf = (HiveConf) context.getConf();
    String queryId = conf.get("hive.query.id", "");
    Statement statement = Session.current().statement(queryId);
    statement.analysed(shape, System.nanoTime() - start);
    if (conf.getTrimmedStringCollection("hive.exec.pre.hooks")
        .contains(ScoutHook.class.getName())) {
      return;
    }
    SessionValues values = new SessionValues(conf);
    ScoutSettings settings = values.scoutSettings();
    OptionalInt attempt = statement.claim(roots.get(0));
    if (!settings.get(Setting.ENABLED) || !attempt.isPresent()) {
      return;
    }
    String user =
        context.getUserName() != null
            ? context.getUserName()
            : UserGroupInformation.getCurrentUser().getShortUserName();
    Subject subject =
        Subjects.of(
            queryId,
            attempt.getAsInt(),
            user,
            HookUtils.redactLogString(conf, context.getCommand()),
            graph);
    HiveSettings hive = new HiveSettings(values);
    Storage closed =
        Storage.closed("sizes need " + ScoutHook.class.getName() + " in hive.exec.pre.hooks");
    Plan plan = HivePlan.readUnauthorised(graph, conf).plan();
    Forecast forecast =
        new Forecast(
            Evidence.gather(plan, hive, closed, Statistics.NONE, OptionalLong.empty()), hive);
    new Briefing(subject, settings, start)
        .give(
            forecast,
            RuleBook.check(forecast, Optional.of(shape), settings, () -> false),
            emptyList());
    if (!graph.isExplain()) {
      statement.started(new Run(subject, new Watch(forecast), settings.get(Setting.BUDGET)));
    }
  }
}
