package io.hivescout.sandbox.server;

import io.hivescout.sandbox.protocol.Reply;
import java.io.IOException;
import java.lang.reflect.Field;
import java.net.InetAddress;
import java.net.Socket;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import java.util.Objects;
import java.util.StringJoiner;
import java.util.concurrent.TimeUnit;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.conf.HiveConf;
import org.jspecify.annotations.Nullable;

/**
 * Runs statements over JDBC against a HiveServer2 in this JVM. For releases up to 4.0, and by
 * reflection because the release that we compile against has no HiveServer2 artifact.
 */
final class HiveServer2FrontEnd implements FrontEnd {
  private static final long START_TIMEOUT_NANOS = TimeUnit.MINUTES.toNanos(2);

  private final int port;
  private @Nullable Connection connection;
  private volatile @Nullable Statement running;

  HiveServer2FrontEnd(int port) throws Exception {
    this.port = port;
    HiveConf.setLoadHiveServer2Config(true);
    HiveConf conf = new HiveConf();
    createTransactionTables(conf);
    Class<?> type = Class.forName("org.apache.hive.service.server.HiveServer2");
    Object server = type.getConstructor().newInstance();
    type.getMethod("init", HiveConf.class).invoke(server, conf);
    bindToLoopback(server);
    type.getMethod("start").invoke(server);
    Class.forName("org.apache.hive.jdbc.HiveDriver");
    awaitPort();
  }

  @Override
  public void openSession() throws SQLException {
    closeSession();
    connection = connect("sandbox", "");
  }

  @Override
  public void closeSession() throws SQLException {
    if (connection != null) {
      connection.close();
    }
  }

  @Override
  public void run(String sql, Reply reply) throws Exception {
    try (Statement statement = Objects.requireNonNull(connection).createStatement()) {
      running = statement;
      execute(statement, sql, reply);
    }
  }

  @Override
  public void cancel() throws SQLException {
    Objects.requireNonNull(running).cancel();
  }

  Connection connect(String user, String urlPath) throws SQLException {
    return DriverManager.getConnection("jdbc:hive2://127.0.0.1:" + port + urlPath, user, "");
  }

  static void execute(Statement statement, String sql, Reply reply) throws Exception {
    try {
      if (statement.execute(sql.trim())) {
        fetch(statement.getResultSet(), reply.rows);
      }
    } catch (SQLException failure) {
      reply.error = failure.getMessage();
    }
    readOperationLog(statement, reply);
  }

  private static void fetch(ResultSet results, List<String> rows) throws SQLException {
    int columns = results.getMetaData().getColumnCount();
    while (results.next()) {
      StringJoiner row = new StringJoiner("\t");
      for (int column = 1; column <= columns; column++) {
        row.add(Objects.toString(results.getString(column), "NULL"));
      }
      rows.add(row.toString());
    }
  }

  private static void readOperationLog(Statement statement, Reply reply) throws Exception {
    try {
      List<?> lines;
      do {
        lines = (List<?>) statement.getClass().getMethod("getQueryLog").invoke(statement);
        lines.forEach(line -> reply.console.add(line.toString()));
      } while (!lines.isEmpty());
    } catch (ReflectiveOperationException failure) {
      // A statement that fails to compile has no operation, and so no log.
      if (reply.error == null) {
        throw failure;
      }
    }
  }

  /** 3.1 reads hive.server2.thrift.bind.host into a local variable and binds every interface. */
  private static void bindToLoopback(Object server) throws ReflectiveOperationException {
    Field service = server.getClass().getDeclaredField("thriftCLIService");
    service.setAccessible(true);
    Field host =
        Class.forName("org.apache.hive.service.cli.thrift.ThriftCLIService")
            .getDeclaredField("hiveHost");
    host.setAccessible(true);
    host.set(service.get(server), "127.0.0.1");
  }

  /** DataNucleus does not create these. Only 2.3 and 3.1 ship the means to. */
  private static void createTransactionTables(HiveConf conf) throws ReflectiveOperationException {
    if (!Boolean.getBoolean("sandbox.transactions")) {
      return;
    }
    Class<?> tables = Class.forName("org.apache.hadoop.hive.metastore.txn.TxnDbUtil");
    try {
      tables.getMethod("prepDb", Configuration.class).invoke(null, conf);
    } catch (NoSuchMethodException hive2) {
      tables.getMethod("prepDb", HiveConf.class).invoke(null, conf);
    }
  }

  private void awaitPort() throws IOException, InterruptedException {
    long start = System.nanoTime();
    while (true) {
      try {
        new Socket(InetAddress.getLoopbackAddress(), port).close();
        return;
      } catch (IOException notYet) {
        if (System.nanoTime() - start > START_TIMEOUT_NANOS) {
          throw notYet;
        }
        Thread.sleep(50);
      }
    }
  }
}
