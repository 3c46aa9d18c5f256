package io.hivescout.sandbox.server;

import io.hivescout.sandbox.protocol.Reply;
import io.hivescout.sandbox.protocol.Script;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Runs scripts in HiveServer2 sessions of their own, several at a time. */
final class Crowd {
  private final HiveServer2FrontEnd hive;

  Crowd(HiveServer2FrontEnd hive) {
    this.hive = hive;
  }

  /** A reply for each statement, or for a session that is turned away one with the error. */
  List<List<Reply>> run(List<Script> scripts, int atOnce) throws Exception {
    ExecutorService clients = Executors.newFixedThreadPool(atOnce);
    try {
      List<Future<List<Reply>>> running = new ArrayList<>();
      scripts.forEach(script -> running.add(clients.submit(() -> run(script))));
      List<List<Reply>> replies = new ArrayList<>();
      for (Future<List<Reply>> session : running) {
        replies.add(session.get());
      }
      return replies;
    } finally {
      clients.shutdown();
    }
  }

  private List<Reply> run(Script script) throws Exception {
    List<Reply> replies = new ArrayList<>();
    try (Connection connection = hive.connect(script.user, script.urlPath)) {
      for (String sql : script.statements) {
        Reply reply = new Reply();
        try (Statement statement = connection.createStatement()) {
          HiveServer2FrontEnd.execute(statement, sql, reply);
        }
        reply.queryId = queryId(sql, reply.console);
        replies.add(reply);
      }
    } catch (SQLException refused) {
      Reply reply = new Reply();
      reply.error = refused.toString();
      replies.add(reply);
    }
    return replies;
  }

  /** Goes by the text, so that a line about another statement cannot lend its id. */
  private static @Nullable String queryId(String sql, List<String> log) {
    Matcher line =
        Pattern.compile("command\\(queryId=([^)]+)\\): " + Pattern.quote(sql))
            .matcher(String.join("\n", log));
    return line.find() ? line.group(1) : null;
  }
}
