package io.hivescout.sandbox.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import io.hivescout.sandbox.protocol.Reply;
import io.hivescout.sandbox.protocol.Request;
import java.io.BufferedReader;
import java.io.File;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.apache.hadoop.fs.FileUtil;
import org.apache.hadoop.util.StringUtils;

/** Answers each JSON line on standard input with one on standard output, until input ends. */
public final class Server {
  private static final Gson GSON = new Gson();

  private final FrontEnd hive;
  private final Warehouse warehouse;
  private SettingsSnapshot freshSettings;

  private Server() throws Exception {
    if (Boolean.getBoolean("sandbox.hdfs")) {
      MiniClusters.startHdfs();
    }
    if (Boolean.getBoolean("sandbox.yarn")) {
      MiniClusters.startYarn();
    }
    MetastoreSchema.create();
    int port = Integer.getInteger("sandbox.port", 0);
    hive = port == 0 ? new DriverFrontEnd() : new HiveServer2FrontEnd(port);
    warehouse = new Warehouse();
    freshSettings = openSession(Collections.emptyList());
  }

  public static void main(String[] args) throws Exception {
    PrintStream replies = new PrintStream(System.out, true, UTF_8.name());
    System.setOut(System.err);
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, UTF_8));

    // Hive's session is thread-local, and this thread must stay free to see the harness go.
    ExecutorService worker = Executors.newSingleThreadExecutor();
    Future<Server> server = worker.submit(Server::new);
    try {
      for (String line = requests.readLine(); line != null; line = requests.readLine()) {
        Request request = GSON.fromJson(line, Request.class);
        worker.execute(() -> replies.println(GSON.toJson(answer(server, request))));
      }
    } finally {
      FileUtil.fullyDelete(new File(System.getProperty("sandbox.dir")));
      // Hive and Tez leave non-daemon threads and slow shutdown hooks behind.
      Runtime.getRuntime().halt(0);
    }
  }

  private static Reply answer(Future<Server> server, Request request) {
    Reply reply = new Reply();
    try {
      server.get().serve(request, reply);
    } catch (Throwable failure) {
      reply.error = StringUtils.stringifyException(failure);
    }
    return reply;
  }

  private void serve(Request request, Reply reply) throws Exception {
    List<String> arguments = request.arguments;
    switch (request.action) {
      case RUN:
        Observer.reportTo(reply);
        hive.run(arguments.get(0), reply);
        break;
      case NEW_SESSION:
        freshSettings = openSession(arguments);
        break;
      case RESET_SETTINGS:
        freshSettings.restore();
        break;
      case WRITE_FILE:
        warehouse.write(arguments.get(0), arguments.get(1), Long.parseLong(arguments.get(2)));
        break;
      case LIST_FILES:
        reply.files.putAll(warehouse.list(arguments.get(0)));
        break;
    }
  }

  private SettingsSnapshot openSession(List<String> settings) throws Exception {
    hive.openSession();
    for (String setting : settings) {
      prepare("set " + setting);
    }
    // Only a hook can reach a HiveServer2 session's state, and only a statement calls a hook.
    prepare("use default");
    return new SettingsSnapshot(Observer.session());
  }

  private void prepare(String sql) throws Exception {
    Reply reply = new Reply();
    Observer.reportTo(reply);
    hive.run(sql, reply);
    if (reply.error != null) {
      throw new IllegalStateException(sql + ": " + reply.error);
    }
  }
}
