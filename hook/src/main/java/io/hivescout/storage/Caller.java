package io.hivescout.storage;

import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;

/** The statement for which this thread is inside a hook. Used by that thread alone. */
public final class Caller implements AutoCloseable {
  private static final ThreadLocal<Caller> CURRENT = new ThreadLocal<>();

  private final int session;
  private final BooleanSupplier isAborted;
  private boolean gaveUp;

  private Caller(int session, BooleanSupplier isAborted) {
    this.session = session;
    this.isAborted = isAborted;
  }

  /**
   * Holds for this thread until it is closed.
   *
   * @param session tells sessions apart, so that each gets its share of the workers
   * @param isAborted whether the statement was cancelled by other means than an interrupt
   */
  public static Caller enter(int session, BooleanSupplier isAborted) {
    Caller caller = new Caller(session, isAborted);
    CURRENT.set(caller);
    return caller;
  }

  /** Outside of a hook, the thread counts as a session. */
  public static Caller current() {
    Caller caller = CURRENT.get();
    return caller != null
        ? caller
        : new Caller(System.identityHashCode(Thread.currentThread()), () -> false);
  }

  /** Throws {@link CancellationException} if the statement was cancelled. An interrupt remains. */
  public void checkCancelled() {
    if (Thread.currentThread().isInterrupted() || isAborted.getAsBoolean()) {
      throw new CancellationException("the statement was cancelled");
    }
  }

  /** Whether a call was left unanswered for want of time. */
  public boolean hasGivenUp() {
    return gaveUp;
  }

  void giveUp() {
    gaveUp = true;
  }

  int session() {
    return session;
  }

  @Override
  public void close() {
    CURRENT.remove();
  }
}
