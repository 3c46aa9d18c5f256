package io.hivescout;

import io.hivescout.sql.Shape;
import java.lang.ref.WeakReference;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** What the hooks of one statement pass to each other. They run one after another. */
final class Statement {
  private WeakReference<Object> compiled = new WeakReference<>(null);
  private int attempts;
  private volatile Optional<Shape> shape = Optional.empty();
  private volatile long analysisNanos;
  private final AtomicReference<@Nullable Run> run = new AtomicReference<>();

  /**
   * Claims one compiled form of the statement for the first of Scout's hooks to see it.
   *
   * @return the attempt's number, or empty if it was claimed before
   */
  synchronized OptionalInt claim(Object compiledForm) {
    if (compiled.get() == compiledForm) {
      return OptionalInt.empty();
    }
    compiled = new WeakReference<>(compiledForm);
    return OptionalInt.of(++attempts);
  }

  void analysed(Shape shape, long nanos) {
    this.shape = Optional.of(shape);
    this.analysisNanos = nanos;
  }

  Optional<Shape> shape() {
    return shape;
  }

  /** The time that the analyzer hook took, which counts against the budget. */
  long analysisNanos() {
    return analysisNanos;
  }

  void started(Run started) {
    run.set(started);
  }

  /** The run that has now ended, for the first of Scout's hooks to ask. */
  Optional<Run> end() {
    return Optional.ofNullable(run.getAndSet(null));
  }
}
