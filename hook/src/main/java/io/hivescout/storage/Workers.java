package io.hivescout.storage;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.security.PrivilegedAction;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.Semaphore;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.security.UserGroupInformation;

/**
 * Runs calls that may hang on other threads, as the calling user, and waits no longer than a
 * deadline. Threads are counted by store, so a store that hangs uses up only its own allowance.
 *
 * <p>A late call is abandoned but never interrupted. An interrupt can close a connection or an
 * embedded database that running queries share.
 */
public final class Workers {
  private static final int THREADS_PER_BATCH = 16;

  /** Past this many busy threads, a store gets one more for each batch rather than many. */
  private static final int BUSY_STORE = 48;

  private static final int STUCK_STORE = 256;
  private static final int ALL_THREADS = 1024;

  /** Idle threads end soon, so that a jar added by a session can be unloaded. */
  private static final ExecutorService POOL =
      new ThreadPoolExecutor(
          0, ALL_THREADS, 2, TimeUnit.SECONDS, new SynchronousQueue<>(), Workers::newThread);

  private static final ConcurrentMap<String, Integer> BUSY = new ConcurrentHashMap<>();

  private Workers() {}

  /** One call to a store. It keeps its own result and deals with its own failure. */
  public interface Call {
    /** Names the server that is called. */
    String store();

    void run();
  }

  /**
   * Runs each store's calls in order, several at a time, until all are done or time is up.
   *
   * @throws CancellationException if the calling thread is interrupted, which it remains
   */
  public static void run(List<? extends Call> calls, Deadline deadline) throws IOException {
    start(calls, deadline).run();
  }

  /** Like {@link #run}, but returns at once, with the action that waits. */
  public static Runnable start(List<? extends Call> calls, Deadline deadline) throws IOException {
    if (calls.isEmpty() || deadline.hasPassed()) {
      return () -> {};
    }
    Batch batch = new Batch(deadline);
    calls.stream()
        .collect(groupingBy(Call::store, LinkedHashMap::new, toList()))
        .forEach(batch::start);
    return batch::await;
  }

  private static Thread newThread(Runnable work) {
    Thread thread = new Thread(work, "scout-worker");
    thread.setDaemon(true);
    thread.setContextClassLoader(null);
    return thread;
  }

  private static void leave(String store) {
    BUSY.computeIfPresent(store, (name, busy) -> busy == 1 ? null : busy - 1);
  }

  private static final class Batch {
    private final Deadline deadline;
    private final UserGroupInformation user = UserGroupInformation.getCurrentUser();
    private final ClassLoader loader = Thread.currentThread().getContextClassLoader();
    private final Semaphore finished = new Semaphore(0);

    private int started;
    private volatile boolean stopped;

    Batch(Deadline deadline) throws IOException {
      this.deadline = deadline;
    }

    void start(String store, List<? extends Call> calls) {
      AtomicInteger next = new AtomicInteger();
      for (int i = 0; i < THREADS_PER_BATCH && i < calls.size() && next.get() < calls.size(); i++) {
        if (BUSY.merge(store, 1, Integer::sum) > (i == 0 ? STUCK_STORE : BUSY_STORE)) {
          leave(store);
          return;
        }
        try {
          POOL.execute(() -> work(store, calls, next));
          started++;
        } catch (RejectedExecutionException e) {
          leave(store);
          return;
        }
      }
    }

    private void work(String store, List<? extends Call> calls, AtomicInteger next) {
      Thread thread = Thread.currentThread();
      thread.setContextClassLoader(loader);
      try {
        user.doAs((PrivilegedAction<Boolean>) () -> drain(calls, next));
      } finally {

        thread.setContextClassLoader(null);
        leave(store);
        finished.release();
      }
    }

    private boolean drain(List<? extends Call> calls, AtomicInteger next) {
      for (int i = next.getAndIncrement();
          i < calls.size() && !stopped && !deadline.hasPassed();
          i = next.getAndIncrement()) {
        calls.get(i).run();
      }
      return true;
    }

    void await() {
      try {
        boolean unused = finished.tryAcquire(started, deadline.nanosLeft(), TimeUnit.NANOSECONDS);
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new CancellationException("the statement was cancelled");
      } finally {
        stopped = true;
      }
    }
  }
}
