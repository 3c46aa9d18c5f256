package io.hivescout;

import io.hivescout.audit.Subject;
import io.hivescout.history.Watch;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.TimeUnit;

/** A statement that is now running. */
final class Run {
  private final Subject subject;
  private final Optional<Watch> watch;
  private final Duration budget;
  private final long startNanos = System.nanoTime();
  private final long startMillis = System.currentTimeMillis();

  Run(Subject subject, Optional<Watch> watch, Duration budget) {
    this.subject = subject;
    this.watch = watch;
    this.budget = budget;
  }

  Subject subject() {
    return subject;
  }

  /** Empty where Scout failed, so that only the status and the time are recorded. */
  Optional<Watch> watch() {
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
