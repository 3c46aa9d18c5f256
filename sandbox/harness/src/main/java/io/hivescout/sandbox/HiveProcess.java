package io.hivescout.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import com.google.gson.Gson;
import io.hivescout.sandbox.protocol.Reply;
import io.hivescout.sandbox.protocol.Request;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** The child JVM and its folder. Both go on close, or when this JVM ends in any way. */
final class HiveProcess implements AutoCloseable {
  private static final Gson GSON = new Gson();
  private static final long TIMEOUT_SECONDS = Long.getLong("sandbox.timeout", 600);

  private final Path dir;
  private final Process process;
  private final Writer requests;
  private final BufferedReader replies;
  private final Thread closeOnExit = new Thread(this::stop);

  HiveProcess(List<String> command, Path dir) throws IOException {
    this.dir = dir;
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(dir.toFile())
            .redirectError(dir.resolve("stderr.log").toFile());
    // A Hadoop or Hive installed on this machine must not lend the sandbox its cluster.
    builder
        .environment()
        .keySet()
        .removeIf(name -> name.matches("(HADOOP|HIVE|METASTORE|TEZ|YARN)_.*"));
    process = builder.start();
    requests = process.outputWriter(UTF_8);
    replies = process.inputReader(UTF_8);
    Runtime.getRuntime().addShutdownHook(closeOnExit);
  }

  synchronized Reply ask(Request request) {
    CompletableFuture<Boolean> answered = new CompletableFuture<>();
    var unused =
        answered
            .completeOnTimeout(false, TIMEOUT_SECONDS, TimeUnit.SECONDS)
            .thenAccept(
                inTime -> {
                  if (!inTime) {
                    kill();
                  }
                });
    try {
      requests.write(GSON.toJson(request) + "\n");
      requests.flush();
      for (String line = replies.readLine(); line != null; line = replies.readLine()) {
        // The JVM prints its own warnings on standard output.
        if (line.startsWith("{")) {
          return GSON.fromJson(line, Reply.class);
        }
      }
      throw new IOException(
          answered.isDone() ? "no answer in " + TIMEOUT_SECONDS + " s" : lastWords());
    } catch (IOException failure) {
      throw new SandboxException("Hive's JVM ended", failure);
    } finally {
      answered.complete(true);
    }
  }

  void awaitExit() {
    process.onExit().orTimeout(TIMEOUT_SECONDS, TimeUnit.SECONDS).join();
  }

  long pid() {
    return process.pid();
  }

  @Override
  public void close() {
    Runtime.getRuntime().removeShutdownHook(closeOnExit);
    stop();
  }

  static void delete(Path dir) {
    try {
      MoreFiles.deleteRecursively(dir, RecursiveDeleteOption.ALLOW_INSECURE);
    } catch (IOException failure) {
      if (Files.exists(dir)) {
        throw new SandboxException("Cannot remove " + dir, failure);
      }
    }
  }

  private void stop() {
    kill();
    process.onExit().join();
    delete(dir);
  }

  private void kill() {
    List<ProcessHandle> containers = process.descendants().toList();
    process.toHandle().destroyForcibly();
    containers.forEach(ProcessHandle::destroyForcibly);
  }

  private String lastWords() throws IOException {
    List<String> lines = Files.readAllLines(dir.resolve("stderr.log"));
    return String.join("\n", lines.subList(Math.max(0, lines.size() - 30), lines.size()));
  }
}
