package io.hivescout.storage;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.security.PrivilegedAction;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.concurrent.CancellationException;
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
 * deadline. A store that hangs uses up only its own {@link Allowance} of threads.
 *
 * <p>A late call is abandoned but never interrupted. An interrupt can close a connection or an
 * embedded database that running queries share.
 */
public final class Workers {
  private static final int THREADS_PER_BATCH = 16;
  private static final int ALL_THREADS = 1024;
  private static final long CANCEL_CHECK_NANOS = TimeUnit.MILLISECONDS.toNanos(20);

  /** Idle threads end soon, so that a jar added by a session can be unloaded. */
  private static final ExecutorService POOL =
      new ThreadPoolExecutor(
          0,
          ALL_THREADS,
          2,
          TimeUnit.SECONDS,
          new SynchronousQueue<>(),
          work -> Threads.detached("scout-worker", work));

  private static final Allowance ALLOWANCE = new Allowance();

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
   * @throws CancellationException if the statement is cancelled; an interrupt remains
   */
  public static void run(List<? extends Call> calls, Deadline deadline) throws IOException {
    start(calls, deadline).run();
  }

  /** Like {@link #run}, but returns at once, with the action that waits. */
  public static Runnable start(List<? extends Call> calls, Deadline deadline) throws IOException {
    if (calls.isEmpty()) {
      return () -> {};
    }
    if (deadline.hasPassed()) {
      Caller.current().giveUp();
      return () -> {};
    }
    Batch batch = new Batch(deadline);
    calls.stream()
        .collect(groupingBy(Call::store, LinkedHashMap::new, toList()))
        .forEach(batch::start);
    return batch::await;
  }

  private static final class Batch {
    private final Deadline deadline;
    private final UserGroupInformation user = UserGroupInformation.getCurrentUser();
    private final ClassLoader loader = Thread.currentThread().getContextClassLoader();
    private final Caller caller = Caller.current();
    private final Semaphore finished = new Semaphore(0);
    private final AtomicInteger answered = new AtomicInteger();

    private int asked;
    private int started;
    private volatile boolean stopped;

    Batch(Deadline deadline) throws IOException {
      this.deadline = deadline;
    }

    void start(String store, List<? extends Call> calls) {
      asked += calls.size();
      AtomicInteger next = new AtomicInteger();
      for (int i = 0; i < THREADS_PER_BATCH && i < calls.size() && next.get() < calls.size(); i++) {
        if (!ALLOWANCE.take(caller.session(), store, i == 0)) {
          return;
        }
        try {
          POOL.execute(() -> work(store, calls, next));
          started++;
        } catch (RejectedExecutionException e) {
          ALLOWANCE.giveBack(caller.session(), store);
          return;
        }
      }
    }

    private void work(String store, List<? extends Call> calls, AtomicInteger next) {
      Thread thread = Thread.currentThread();
      ClassLoader own = thread.getContextClassLoader();
      thread.setContextClassLoader(loader);
      try {
        user.doAs((PrivilegedAction<Boolean>) () -> drain(calls, next));
      } finally {
        thread.setContextClassLoader(own);
        ALLOWANCE.giveBack(caller.session(), store);
        finished.release();
      }
    }

    private boolean drain(List<? extends Call> calls, AtomicInteger next) {
      for (int i = next.getAndIncrement();
          i < calls.size() && !stopped && !deadline.hasPassed();
          i = next.getAndIncrement()) {
        calls.get(i).run();
        answered.incrementAndGet();
      }
      return true;
    }

    void await() {
      try {
        while (!finished.tryAcquire(
                started, Math.min(CANCEL_CHECK_NANOS, deadline.nanosLeft()), TimeUnit.NANOSECONDS)
            && !deadline.hasPassed()) {
          caller.checkCancelled();
        }
        if (answered.get() < asked) {
          caller.giveUp();
        }
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new CancellationException("the statement was cancelled");
      } finally {
        stopped = true;
      }
    }
  }
}
