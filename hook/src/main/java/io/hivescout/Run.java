package io.hivescout;

import io.hivescout.audit.Subject;
import java.util.concurrent.TimeUnit;

/** A statement that was forecast and is now running. */
final class Run {
  private final Subject subject;
  private final long start = System.nanoTime();

  Run(Subject subject) {
    this.subject = subject;
  }

  Subject subject() {
    return subject;
  }

  long millis() {
    return TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
  }
}
