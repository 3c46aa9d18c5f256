package io.hivescout;

import io.hivescout.audit.SkippedRecord;
import io.hivescout.audit.Subject;
import io.hivescout.hive.Redactors;
import io.hivescout.hive.SessionValues;
import io.hivescout.hive.TaskGraph;
import io.hivescout.settings.ConsoleLevel;
import io.hivescout.settings.ScoutSettings;
import io.hivescout.settings.Setting;
import java.time.Duration;
import java.util.Optional;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.QueryPlan;
import org.apache.hadoop.hive.ql.hooks.HookContext;

/**
 * A statement that runs without a forecast. The user gets one line and the audit log its usual two
 * records, so that making Scout fail is no way to go unrecorded.
 */
final class Skipped {
  private Skipped() {}

  /** For a failure of the pre hook. */
  static void report(HookContext context, Throwable failure, long start) {
    QueryPlan query = context.getQueryPlan();
    Statement statement = Session.current().statement(query.getQueryId());
    if (!tell(statement, context.getConf(), failure)) {
      return;
    }
    TaskGraph graph = TaskGraph.of(query);
    if (graph.isWorthForecasting()) {
      Subject subject = Subjects.of(context, statement.attempt(), graph);
      record(statement, subject, context.getConf(), failure, start);
    }
  }

  /** Prints the one line. Returns false if Scout is off or has already given the statement up. */
  static boolean tell(Statement statement, Configuration conf, Throwable failure) {
    ScoutSettings settings = new SessionValues(conf).scoutSettings();
    if (!settings.get(Setting.ENABLED) || !statement.giveUp()) {
      return false;
    }
    if (settings.get(Setting.CONSOLE) != ConsoleLevel.OFF) {
      Boundary.guard(
          () ->
              Session.print(
                  "Scout: skipped, the statement goes on: "
                      + why(failure)
                      + ", details in Hive's log"));
    }
    return true;
  }

  static void record(
      Statement statement, Subject subject, HiveConf conf, Throwable failure, long start) {
    if (!subject.explain()) {
      statement.begin(new Run(subject, Optional.empty(), Duration.ZERO));
    }
    Audit.get()
        .write(
            SkippedRecord.line(
                subject,
                conf.get("hive.execution.engine", "mr").equalsIgnoreCase("tez") ? "tez" : "mr",
                why(failure),
                Redactors.of(conf),
                (double) (System.nanoTime() - start) / 1e6));
  }

  /** Never a failure's own message, which may hold a literal. */
  private static String why(Throwable failure) {
    return failure.getClass().getSimpleName();
  }
}
