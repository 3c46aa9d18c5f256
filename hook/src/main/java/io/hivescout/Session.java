package io.hivescout;

import io.hivescout.hive.UserConsole;
import io.hivescout.text.Text;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import org.apache.hadoop.hive.ql.session.SessionState;

/**
 * What Scout remembers of one Hive session. It refers to nothing of Hive's, so it goes when the
 * session does.
 */
final class Session {
  private static final int MOST_STATEMENTS = 16;
  private static final int MOST_SAID = 1000;
  private static final Map<SessionState, Session> SESSIONS = new WeakHashMap<>();

  private final Map<String, Statement> statements = new LinkedHashMap<>();
  private final Set<String> said = new HashSet<>();

  private Session() {}

  static Session current() {
    synchronized (SESSIONS) {
      return SESSIONS.computeIfAbsent(SessionState.get(), state -> new Session());
    }
  }

  static void print(String line) {
    UserConsole.print(Text.printable(line));
  }

  /** The oldest are dropped, since no hook is sure to be called when a statement ends. */
  synchronized Statement statement(String queryId) {
    Statement statement = statements.computeIfAbsent(queryId, id -> new Statement());
    if (statements.size() > MOST_STATEMENTS) {
      statements.remove(statements.keySet().iterator().next());
    }
    return statement;
  }

  synchronized Optional<Statement> find(String queryId) {
    return Optional.ofNullable(statements.get(queryId));
  }

  synchronized boolean hasSaid(String key) {
    return said.contains(key);
  }

  synchronized void markSaid(String key) {
    if (said.size() < MOST_SAID) {
      said.add(key);
    }
  }
}
