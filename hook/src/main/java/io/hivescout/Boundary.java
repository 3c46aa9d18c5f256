package io.hivescout;

import io.hivescout.hive.DriverAbort;
import io.hivescout.storage.Caller;
import io.hivescout.text.Text;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.slf4j.LoggerFactory;

/** The one place where Scout's failures end, so that none of them reaches a query. */
final class Boundary {
  private Boundary() {}

  /** Something that Scout does inside a hook. */
  interface Work {
    void run() throws Exception;
  }

  /** What is done about a failure, besides logging it. */
  interface Fallback {
    void after(Throwable failure) throws Exception;
  }

  /** Guards all that one call of a hook does, and counts its time. */
  static void enter(Work work, Fallback fallback) {
    guard(() -> measure(work), fallback);
  }

  /** Empty if the work failed or was cancelled. */
  static <T> Optional<T> attempt(Supplier<T> work) {
    AtomicReference<T> result = new AtomicReference<>();
    guard(() -> result.set(work.get()));
    return Optional.ofNullable(result.get());
  }

  static void guard(Work work) {
    guard(work, failure -> {});
  }

  static void guard(Work work, Fallback fallback) {
    try {
      work.run();
    } catch (StatementBlocked blocked) {
      throw blocked;
    } catch (CancellationException cancelled) {
      // The thread keeps its interrupt, and Hive ends the statement.
    } catch (InterruptedException cancelled) {
      Thread.currentThread().interrupt();
    } catch (Throwable failure) {
      try {
        log(failure);
        fallback.after(failure);
      } catch (Throwable again) {
        // Logging or the console may be the very thing that is broken.
      }
    }
  }

  /** For the failure of a part without which the rest of the report still holds. */
  static void log(Throwable failure) {
    Counter.ERRORS.add(1);
    LoggerFactory.getLogger(Boundary.class)
        .warn("Scout failed; the statement goes on", Text.printable(failure));
  }

  private static void measure(Work work) throws Exception {
    long start = System.nanoTime();
    Caller caller =
        Caller.enter(System.identityHashCode(SessionState.get()), DriverAbort::isRequested);
    try {
      work.run();
    } finally {
      guard(caller::close);
      guard(() -> Counter.OVERHEAD_MICROS.add((System.nanoTime() - start) / 1000));
    }
  }
}
