package io.hivescout;

import io.hivescout.audit.Subject;
import io.hivescout.hive.TaskGraph;
import io.hivescout.sql.Sql;
import org.apache.hadoop.hive.ql.session.SessionState;

/** Describes statements for the audit log. */
final class Subjects {
  private Subjects() {}

  static Subject of(String queryId, int attempt, String user, String text, TaskGraph graph) {
    Sql sql = Sql.of(text);
    String database = SessionState.get().getCurrentDatabase();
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
