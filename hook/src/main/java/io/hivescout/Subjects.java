package io.hivescout;

import io.hivescout.audit.Subject;
import io.hivescout.hive.TaskGraph;
import io.hivescout.sql.Sql;
import org.apache.hadoop.hive.ql.QueryPlan;
import org.apache.hadoop.hive.ql.hooks.HookContext;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.hadoop.security.UserGroupInformation;

/** Describes statements for the audit log. */
final class Subjects {
  private Subjects() {}

  static Subject of(HookContext context, int attempt, TaskGraph graph) {
    QueryPlan query = context.getQueryPlan();
    return of(query.getQueryId(), attempt, context.getUgi(), query.getQueryStr(), graph);
  }

  /**
   * The user is the session's, or on the command line the process's. A hook's context will not do:
   * without doAs, Hive 2.3 names the server's own user there.
   */
  static Subject of(
      String queryId, int attempt, UserGroupInformation process, String text, TaskGraph graph) {
    Sql sql = Sql.of(text);
    SessionState session = SessionState.get();
    String user =
        session.getUserName() != null ? session.getUserName() : process.getShortUserName();
    String database = session.getCurrentDatabase();
    return Subject.of(
        queryId,
        attempt,
        user,
        database,
        sql.masked(),
        sql.fingerprint(database),
        graph.isExplain());
  }
}
