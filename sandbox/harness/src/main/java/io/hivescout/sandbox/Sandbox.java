package io.hivescout.sandbox;

import com.google.gson.Gson;
import io.hivescout.sandbox.protocol.Census;
import io.hivescout.sandbox.protocol.Fault;
import io.hivescout.sandbox.protocol.Reply;
import io.hivescout.sandbox.protocol.Request;
import io.hivescout.sandbox.protocol.Request.Action;
import io.hivescout.sandbox.protocol.Script;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** A real Hive with its own metastore and warehouse, and one session. */
public final class Sandbox implements AutoCloseable {
  private final Release release;
  private final Engine engine;
  private final Storage storage;
  private final long seed;
  private final Path dir;
  private final int thriftPort;
  private final HiveProcess process;
  private final TaskCounter counter;
  private final AuditLog auditLog;

  Sandbox(SandboxBuilder options, Path dir) throws IOException {
    this.release = options.release;
    this.engine = options.engine;
    this.storage = options.storage;
    this.seed = options.seed;
    this.dir = dir;
    Launcher launcher = new Launcher(options, dir);
    thriftPort = launcher.thriftPort();
    process = new HiveProcess(launcher.command(), dir);
    counter = new TaskCounter(dir);
    auditLog = new AuditLog(auditDir());
  }

  /** By default: the selected release and seed, MapReduce, local files, all of Scout's hooks. */
  public static SandboxBuilder builder() {
    return new SandboxBuilder();
  }

  /** Runs one statement, which has no final semicolon, and throws if it fails. */
  public Result run(String sql) {
    Result result = tryRun(sql);
    if (result.error().isPresent()) {
      throw new SandboxException(sql + "\n" + result.error().get());
    }
    return result;
  }

  public Result tryRun(String sql) {
    return tryRun(Action.RUN, sql);
  }

  /** Cancels the statement once it has met a fault: over JDBC, or else with an interrupt. */
  public Result runAndCancel(String sql) {
    return tryRun(Action.RUN_AND_CANCEL, sql);
  }

  /** Ends as {@code hive -e} does, and waits until the JVM is gone. Its folder stays. */
  public Result runAndExit(String sql) {
    Result result = tryRun(Action.RUN_AND_EXIT, sql);
    process.awaitExit();
    return result;
  }

  /**
   * Runs each script in a HiveServer2 session of its own, so many at a time. The results hold no
   * task counts or times.
   */
  public List<List<Result>> runScripts(List<Script> scripts, int atOnce) {
    String[] arguments =
        Stream.concat(Stream.of(String.valueOf(atOnce)), scripts.stream().map(new Gson()::toJson))
            .toArray(String[]::new);
    return ask(Action.RUN_SCRIPTS, arguments).sessions.stream()
        .map(
            replies ->
                replies.stream()
                    .map(reply -> new Result(reply, List.of(), Duration.ZERO, auditLog))
                    .toList())
        .toList();
  }

  /**
   * Strikes those of Scout's calls whose description holds the text. See {@link
   * SandboxBuilder#faulty}.
   */
  public void armFault(String text, Fault fault) {
    ask(Action.ARM_FAULT, text, fault.name());
  }

  /** Ends all faults, and returns the calls that met one, each as its user and description. */
  public List<String> healFaults() {
    return ask(Action.HEAL_FAULTS).rows;
  }

  public Census census() {
    return Objects.requireNonNull(ask(Action.TAKE_CENSUS).census);
  }

  /** Runs SET for each {@code key=value}. */
  public void set(String... assignments) {
    for (String assignment : assignments) {
      run("set " + assignment);
    }
  }

  /** Undoes every SET but keeps the session, and so Tez's application master: the fast way. */
  public void resetSettings() {
    ask(Action.RESET_SETTINGS);
  }

  public void newSession() {
    ask(Action.NEW_SESSION);
  }

  /** A new session that can use ACID tables, on a release that {@link Release#hasTransactions}. */
  public void newTransactionalSession() {
    ask(
        Action.NEW_SESSION,
        "hive.support.concurrency=true",
        "hive.txn.manager=org.apache.hadoop.hive.ql.lockmgr.DbTxnManager");
  }

  /**
   * Writes seeded {@link TextData} of exactly that size to a path below the warehouse, such as
   * {@code logs/dt=1/a}. A name ending in .gz, .bz2 or .deflate is then compressed, unless empty.
   */
  public void writeText(String path, int bytes) {
    writeText(path, bytes, 0);
  }

  /** The same with an HDFS block size: a multiple of 512, or 0 for the default. */
  public void writeText(String path, int bytes, long blockSize) {
    write(path, TextData.of(bytes, Objects.hash(seed, path)), blockSize);
  }

  /** The same with any content. */
  public void write(String path, byte[] content, long blockSize) {
    try {
      Path source = Files.write(dir.resolve("upload"), content);
      ask(Action.WRITE_FILE, source.toString(), path, String.valueOf(blockSize));
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /** The sizes of the visible files at any depth in a table's folder, by relative path. */
  public Map<String, Long> files(String folder) {
    return ask(Action.LIST_FILES, folder).files;
  }

  /** What real Beeline prints when it runs the statements against this HiveServer2. */
  public List<String> beeline(String... statements) {
    return Beeline.run(release, thriftPort, dir, List.of(statements));
  }

  public Release release() {
    return release;
  }

  public Engine engine() {
    return engine;
  }

  public Storage storage() {
    return storage;
  }

  public long seed() {
    return seed;
  }

  /** The local folder that goes when the sandbox closes. It holds hive.log and stderr.log. */
  public Path dir() {
    return dir;
  }

  public Path auditDir() {
    return dir.resolve("audit");
  }

  /** The process id of Hive's JVM. */
  public long pid() {
    return process.pid();
  }

  @Override
  public void close() {
    process.close();
  }

  private Result tryRun(Action action, String sql) {
    long start = System.nanoTime();
    Reply reply = process.ask(new Request(action, sql));
    Duration wallTime = Duration.ofNanos(System.nanoTime() - start);
    return new Result(reply, counter.steps(reply.stages), wallTime, auditLog);
  }

  private Reply ask(Action action, String... arguments) {
    Reply reply = process.ask(new Request(action, arguments));
    if (reply.error != null) {
      throw new SandboxException("Hive " + release + " failed: " + reply.error);
    }
    return reply;
  }
}
