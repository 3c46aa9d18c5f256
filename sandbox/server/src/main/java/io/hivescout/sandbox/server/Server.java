package io.hivescout.sandbox.server;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.toList;

import com.google.gson.Gson;
import io.hivescout.sandbox.faults.CensusTaker;
import io.hivescout.sandbox.faults.Faults;
import io.hivescout.sandbox.protocol.Fault;
import io.hivescout.sandbox.protocol.Reply;
import io.hivescout.sandbox.protocol.Request;
import io.hivescout.sandbox.protocol.Script;
import java.io.BufferedReader;
import java.io.File;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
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
        worker.execute(
            () -> {
              replies.println(GSON.toJson(answer(server, request)));
              if (request.action == Request.Action.RUN_AND_EXIT) {
                System.exit(0);
              }
            });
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
      case RUN_AND_CANCEL:
        runAndCancel(arguments.get(0), reply);
        break;
      case RUN_AND_EXIT:
        Observer.reportTo(reply);
        hive.run(arguments.get(0), reply);
        hive.closeSession();
        break;
      case RUN_SCRIPTS:
        Observer.lookAway();
        List<Script> scripts =
            arguments.stream()
                .skip(1)
                .map(json -> GSON.fromJson(json, Script.class))
                .collect(toList());
        reply.sessions.addAll(
            new Crowd((HiveServer2FrontEnd) hive).run(scripts, Integer.parseInt(arguments.get(0))));
        break;
      case ARM_FAULT:
        Faults.arm(arguments.get(0), Fault.valueOf(arguments.get(1)));
        break;
      case HEAL_FAULTS:
        reply.rows.addAll(Faults.heal());
        break;
      case TAKE_CENSUS:
        reply.census = CensusTaker.take();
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

  private void runAndCancel(String sql, Reply reply) throws Exception {
    FutureTask<Boolean> canceller =
        new FutureTask<>(
            () -> {
              do {
                // A JDBC statement cannot be cancelled until the client has its handle.
                Thread.sleep(300);
              } while (!Faults.hasStruck());
              hive.cancel();
              return true;
            });
    new Thread(canceller, "canceller").start();
    try {
      Observer.reportTo(reply);
      hive.run(sql, reply);
    } finally {
      canceller.cancel(true);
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
