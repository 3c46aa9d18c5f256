package io.hivescout.audit.log;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.concurrent.TimeUnit.NANOSECONDS;

import io.hivescout.storage.Threads;
import io.hivescout.text.Text;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A bounded queue of lines and the thread that empties it into a directory. The thread and its
 * shutdown hook exist only while there is work, so an idle spool does not pin its class loader.
 */
final class Spool {
  static final int CAPACITY_BYTES = 8 << 20;

  /** Not below {@code io.hivescout.audit}, whose appender would take these lines for records. */
  static final Logger LOG = LoggerFactory.getLogger("io.hivescout.AuditLog");

  private static final Duration IDLE = Duration.ofSeconds(2);
  private static final Duration EXIT_WAIT = Duration.ofSeconds(5);

  private final Outlet directory;
  private final String contents;
  private final Consumer<String> fallback;
  private final int capacityBytes;
  private final AtomicBoolean failing = new AtomicBoolean();

  // Guarded by this. A line stays in the queue until it is written or given up.
  private final List<byte[]> queue = new ArrayList<>();
  private int queuedBytes;
  private long accepted;
  private long settled;
  private long flushTarget;
  private boolean exiting;
  private boolean gaveUp;
  private @Nullable Thread writer;
  private @Nullable Thread exitHook;

  Spool(Outlet directory, String contents, Consumer<String> fallback, int capacityBytes) {
    this.contents = contents;
    this.directory = directory;
    this.fallback = fallback;
    this.capacityBytes = capacityBytes;
  }

  void add(String line) {
    byte[] bytes = (line + '\n').getBytes(UTF_8);
    if (!offer(bytes)) {
      report("its queue of " + capacityBytes + " bytes is full", null);
      divert(bytes);
    } else if (isExiting()) {
      drainForExit();
    }
  }

  /** Whether all that was queued before the call is written or diverted within the timeout. */
  synchronized boolean flush(Duration timeout) {
    long target = accepted;
    flushTarget = target;
    notifyAll();
    return await(() -> settled >= target, timeout);
  }

  private synchronized boolean offer(byte[] line) {
    if (gaveUp || line.length > capacityBytes - queuedBytes) {
      return false;
    }
    if (writer == null || !writer.isAlive()) {
      start();
    }
    queue.add(line);
    queuedBytes += line.length;
    accepted++;
    notifyAll();
    return true;
  }

  private synchronized boolean isExiting() {
    return exiting;
  }

  private void start() {
    writer = Threads.detached("scout-audit", this::run);
    writer.start();
    if (exitHook != null) {
      return;
    }
    // Hadoop's ShutdownHookManager would parse its XML here, on the query's thread. Its ordering
    // is not needed, because the directory's file system is not among those that Hadoop closes.
    Thread hook = Threads.detached("scout-audit-exit", this::drainForExit);
    try {
      Runtime.getRuntime().addShutdownHook(hook);
      exitHook = hook;
    } catch (IllegalStateException shutdownInProgress) {
      exiting = true;
    }
  }

  private void run() {
    do {
      for (List<byte[]> batch = nextBatch(); !batch.isEmpty(); batch = nextBatch()) {
        write(batch);
        pause(directory.pause());
      }
      directory.close();
    } while (!retire());
  }

  private synchronized List<byte[]> nextBatch() {
    await(() -> !queue.isEmpty(), IDLE);
    return new ArrayList<>(queue);
  }

  private void write(List<byte[]> batch) {
    Thread.interrupted(); // A stray interrupt would otherwise fail every later call to HDFS.
    try {
      directory.write(batch);
    } catch (Throwable failure) {
      report(failure.toString(), failure);
      batch.forEach(this::divert);
      settle(batch.size());
      directory.close();
      return;
    }
    if (failing.getAndSet(false)) {
      LOG.info("Scout is writing its {} to {} again", contents, directory);
    }
    settle(batch.size());
    directory.expire();
  }

  /** Lets lines gather, so that a busy server makes few calls and an object store few files. */
  private synchronized void pause(Duration pause) {
    await(() -> flushTarget > settled || queuedBytes > capacityBytes / 2, pause);
  }

  private synchronized void settle(int count) {
    List<byte[]> lines = queue.subList(0, count);
    queuedBytes -= lines.stream().mapToInt(line -> line.length).sum();
    lines.clear();
    settled += count;
    notifyAll();
  }

  private synchronized boolean retire() {
    if (!queue.isEmpty()) {
      return false;
    }
    writer = null;
    if (exitHook != null) {
      try {
        Runtime.getRuntime().removeShutdownHook(exitHook);
      } catch (IllegalStateException shutdownInProgress) {
        exiting = true;
      }
      exitHook = null;
    }
    return true;
  }

  private synchronized void drainForExit() {
    exiting = true;
    if (!flush(EXIT_WAIT) && !gaveUp) {
      gaveUp = true;
      report("it is too slow and the process is exiting", null);
      queue.forEach(this::divert);
    }
  }

  private void divert(byte[] line) {
    fallback.accept(new String(line, 0, line.length - 1, UTF_8));
  }

  private void report(String reason, @Nullable Throwable cause) {
    if (!failing.getAndSet(true)) {
      LOG.warn("Scout cannot write its {} to {}: {}", contents, directory, Text.printable(reason));
      LOG.debug("Cause of the audit log's failure", cause);
    }
  }

  private synchronized boolean await(BooleanSupplier condition, Duration timeout) {
    long deadline = System.nanoTime() + timeout.toNanos();
    boolean interrupted = false;
    while (!condition.getAsBoolean() && deadline - System.nanoTime() > 0) {
      try {
        NANOSECONDS.timedWait(this, deadline - System.nanoTime());
      } catch (InterruptedException e) {
        interrupted = true;
      }
    }
    if (interrupted) {
      Thread.currentThread().interrupt();
    }
    return condition.getAsBoolean();
  }
}
