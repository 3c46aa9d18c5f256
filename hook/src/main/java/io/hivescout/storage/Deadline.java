package io.hivescout.storage;

import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** A moment by which something must be done. */
public final class Deadline {
  private final long start;
  private final long nanos;

  private Deadline(long start, long nanos) {
    this.start = start;
    this.nanos = nanos;
  }

  /** A deadline so long after a reading of {@link System#nanoTime}. */
  public static Deadline of(long start, Duration allowed) {
    return new Deadline(start, TimeUnit.MILLISECONDS.toNanos(allowed.toMillis()));
  }

  /** The moment at which a share of the time that is now left will be spent. */
  public Deadline share(double share) {
    return new Deadline(System.nanoTime(), (long) (nanosLeft() * share));
  }

  public long nanosLeft() {
    return nanos - (System.nanoTime() - start);
  }

  public boolean hasPassed() {
    return nanosLeft() <= 0;
  }
}
