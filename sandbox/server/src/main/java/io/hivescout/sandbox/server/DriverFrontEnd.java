package io.hivescout.sandbox.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hivescout.sandbox.protocol.Reply;
import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.hive.common.io.SessionStream;
import org.apache.hadoop.hive.common.metrics.common.MetricsFactory;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.IDriver;
import org.apache.hadoop.hive.ql.processors.CommandProcessor;
import org.apache.hadoop.hive.ql.processors.CommandProcessorException;
import org.apache.hadoop.hive.ql.processors.CommandProcessorFactory;
import org.apache.hadoop.hive.ql.session.SessionState;

/** Runs statements as the Hive CLI does. For 4.1 and later. */
final class DriverFrontEnd implements FrontEnd {
  private final ByteArrayOutputStream output = new ByteArrayOutputStream();
  private final ByteArrayOutputStream messages = new ByteArrayOutputStream();
  private final Thread thread = Thread.currentThread();

  DriverFrontEnd() throws Exception {
    HiveConf conf = new HiveConf();
    if (conf.getBoolean("hive.server2.metrics.enabled", false)) {
      MetricsFactory.init(conf);
    }
  }

  @Override
  public void closeSession() throws IOException {
    if (SessionState.get() != null) {
      SessionState.get().close();
    }
  }

  @Override
  public void cancel() {
    thread.interrupt();
  }

  @Override
  public void openSession() throws IOException {
    closeSession();
    SessionState session = new SessionState(new HiveConf(SessionState.class));
    session.out = new SessionStream(output, true, UTF_8.name());
    session.info = new SessionStream(messages, true, UTF_8.name());
    session.err = session.info;
    SessionState.start(session);
  }

  @Override
  public void run(String sql, Reply reply) throws Exception {
    output.reset();
    messages.reset();
    String statement = sql.trim();
    String[] words = statement.split("\\s+", -1);
    try (CommandProcessor processor =
        CommandProcessorFactory.get(words, SessionState.get().getConf())) {
      if (processor instanceof IDriver) {
        processor.run(statement);
        fetch((IDriver) processor, reply.rows);
      } else {
        processor.run(statement.substring(words[0].length()).trim());
        addLines(output, reply.rows);
      }
    } catch (CommandProcessorException failure) {
      reply.error = failure.getMessage() != null ? failure.getMessage() : failure.toString();
    }
    addLines(messages, reply.console);
    addLines(output, reply.console);
  }

  private static void fetch(IDriver driver, List<String> rows) throws IOException {
    List<String> batch = new ArrayList<>();
    while (driver.getResults(batch)) {
      rows.addAll(batch);
      batch.clear();
    }
  }

  private static void addLines(ByteArrayOutputStream text, List<String> lines) throws IOException {
    new BufferedReader(new StringReader(text.toString(UTF_8.name()))).lines().forEach(lines::add);
  }
}
