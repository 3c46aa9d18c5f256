package io.hivescout;

import io.hivescout.audit.Subject;
import io.hivescout.hive.SessionValues;
import io.hivescout.hive.TaskGraph;
import io.hivescout.settings.ScoutSettings;
import io.hivescout.settings.Setting;
import io.hivescout.sql.Shape;
import java.util.List;
import java.util.OptionalInt;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.hooks.HookUtils;
import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.apache.hadoop.hive.ql.parse.HiveSemanticAnalyzerHookContext;
import org.apache.hadoop.security.UserGroupInformation;

/** The analyzer hook's work for one statement. */
final class Analysis {
  private final Shape shape;
  private final MergeLever merge;
  private final long nanos;

  private Analysis(Shape shape, MergeLever merge, long nanos) {
    this.shape = shape;
    this.merge = merge;
    this.nanos = nanos;
  }

  /** Reads the syntax tree before Hive rewrites it. */
  static Analysis begin(HiveSemanticAnalyzerHookContext context, ASTNode ast) {
    long start = System.nanoTime();
    Shape shape = Shape.of(ast);
    return new Analysis(
        shape, MergeLever.pull(context.getConf(), shape), System.nanoTime() - start);
  }

  Shape shape() {
    return shape;
  }

  MergeLever merge() {
    return merge;
  }

  /** The time taken, which counts against the budget. */
  long nanos() {
    return nanos;
  }

  /**
   * Leaves its findings for the pre hook or, if there is none, reports what the plan alone shows.
   */
  void finish(HiveSemanticAnalyzerHookContext context, List<Task<?>> roots) throws Exception {
    long start = System.nanoTime() - nanos;
    HiveConf conf = (HiveConf) context.getConf();
    MergeLever.release(conf);
    TaskGraph graph = TaskGraph.of(roots);
    MergeLever checked = merge.checked(conf, graph);
    if (!graph.isWorthForecasting()) {
      return;
    }
    String queryId = conf.get("hive.query.id", "");
    Statement statement = Session.current().statement(queryId);
    statement.analysed(new Analysis(shape, checked, System.nanoTime() - start));
    ScoutSettings settings = new SessionValues(conf).scoutSettings();
    if (Hooks.isRegistered(conf, Hooks.PRE) || !settings.get(Setting.ENABLED)) {
      return;
    }
    OptionalInt attempt = statement.claim(roots.get(0));
    if (attempt.isPresent()) {
      Subject subject =
          Subjects.of(
              queryId,
              attempt.getAsInt(),
              UserGroupInformation.getCurrentUser(),
              HookUtils.redactLogString(conf, context.getCommand()),
              graph);
      new PlanOnly(conf, settings, statement, start).report(subject, graph, shape, checked);
    }
  }
}
