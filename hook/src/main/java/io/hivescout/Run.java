package io.hivescout;

import io.hivescout.audit.Subject;
import io.hivescout.history.Watch;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/** A statement that was forecast and is now running. */
final class Run {
  private final Subject subject;
  private final Watch watch;
  private final Duration budget;
  private final long startNanos = System.nanoTime();
  private final long startMillis = System.currentTimeMillis();

  Run(Subject subject, Watch watch, Duration budget) {
    this.subject = subject;
    this.watch = watch;
    this.budget = budget;
  }

  Subject subject() {
    return subject;
  }

  Watch watch() {
    return watch;
  }

  /** How long measuring the run may take. */
  Duration budget() {
    return budget;
  }

  long startMillis() {
    return startMillis;
  }

  long millis() {
    return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - startNanos);
  }
}
