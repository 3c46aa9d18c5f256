package io.hivescout.audit.log;

import static io.hivescout.audit.log.LogFiles.lines;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.hivescout.storage.Threads;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.util.ShutdownHookManager;
import org.apache.log4j.BasicConfigurator;
import org.apache.log4j.Level;
import org.apache.log4j.Logger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class AuditLogTest {
  @TempDir Path root;

  @Test
  void eachRecordBecomesOneLineWithoutAFlush() throws Exception {
    for (String record : new String[] {"a\nb", "c"}) {
      AuditLog.write(Destination.of(" " + root + " ", null, Configuration::new), record);
    }
    waitUntil(() -> lines(root).size() == 2);
    assertThat(lines(root)).containsExactly("a b", "c");
    assertThat(LogFiles.files(root)).hasSize(1);
  }

  @Test
  void losesNothingAtExit() throws Exception {
    runProcess(root.toString());
    assertThat(lines(root)).containsExactly("{first}", "{second}", "{while exiting}");
  }

  @Test
  void usesTheLoggerWithoutADirectory() throws Exception {
    assertThat(runProcess(" ")).containsOnlyOnce("INFO io.hivescout.audit  - {first}");
  }

  @Test
  void aHungStoreDelaysExitOnlyBrieflyAndItsRecordsGoToTheLogger() throws Exception {
    assertThat(runProcess("faulty://" + root))
        .containsOnlyOnce("cannot write its audit log")
        .containsOnlyOnce("{first}")
        .containsOnlyOnce("{second}")
        .containsOnlyOnce("{while exiting}");
  }

  @Test
  void outlivesASessionsClassLoaderAndThenLetsItGo() throws Exception {
    // Hadoop's own long-lived threads and classes are there before any session, as in a server.
    AuditLog.write(Destination.of(root.toString(), null, Configuration::new), "server");
    AuditLog.flush(Duration.ofSeconds(30));

    WeakReference<ClassLoader> loader = writeFromASessionThatCloses();

    waitUntil(
        () -> {
          System.gc();
          return loader.get() == null;
        });
    assertThat(lines(root)).containsExactlyInAnyOrder("server", "session");
  }

  @Test
  void theWriterInheritsNoThreadLocal() throws Exception {
    CompletableFuture<String> seen = new CompletableFuture<>();
    ThreadLocal<String> session = new InheritableThreadLocal<>();
    session.set("session");
    Threads.detached("test", () -> seen.complete(session.get())).start();
    assertThat(seen.get()).isNull();
  }

  private WeakReference<ClassLoader> writeFromASessionThatCloses() throws Exception {
    CompletableFuture<Configuration> afterClose = new CompletableFuture<>();
    Supplier<Configuration> conf = afterClose::join;
    URL classes = AuditLog.class.getProtectionDomain().getCodeSource().getLocation();
    ClassLoader withoutScout =
        new ClassLoader(getClass().getClassLoader()) {
          @Override
          protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (name.startsWith("io.hivescout.")) {
              throw new ClassNotFoundException(name);
            }
            return super.loadClass(name, resolve);
          }
        };
    try (URLClassLoader loader = new URLClassLoader(new URL[] {classes}, withoutScout)) {
      Class<?> destination = loader.loadClass(Destination.class.getName());
      Object where =
          destination
              .getMethod("of", String.class, Duration.class, Supplier.class)
              .invoke(null, root.toString(), Duration.ofDays(1), conf);
      loader
          .loadClass(AuditLog.class.getName())
          .getMethod("write", destination, String.class)
          .invoke(null, where, "session");
      return new WeakReference<>(loader);
    } finally {
      afterClose.complete(new Configuration(false));
    }
  }

  private static void waitUntil(Callable<Boolean> condition) throws Exception {
    while (!condition.call()) {
      Thread.sleep(200);
    }
  }

  private static String runProcess(String directory) throws Exception {
    Process process =
        new ProcessBuilder(
                System.getProperty("java.home") + "/bin/java",
                "-cp",
                System.getProperty("java.class.path"),
                OneShot.class.getName(),
                directory)
            .redirectErrorStream(true)
            .start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    assertThat(process.waitFor()).as(output).isZero();
    return output;
  }

  /** Writes and exits at once, as {@code hive -e} does. */
  static final class OneShot {
    public static void main(String[] args) {
      BasicConfigurator.resetConfiguration();
      BasicConfigurator.configure();
      Logger.getRootLogger().setLevel(Level.INFO);
      FaultyFileSystem.gate = new CompletableFuture<>();
      Destination destination = Destination.of(args[0], null, FaultyFileSystem::configuration);
      ShutdownHookManager.get()
          .addShutdownHook(
              () -> AuditLog.write(destination, "{while exiting}"),
              FileSystem.SHUTDOWN_HOOK_PRIORITY - 1);
      AuditLog.write(destination, "{first}");
      AuditLog.write(destination, "{second}");
      System.exit(0);
    }
  }
}
