package io.hivescout.plan;

import com.google.auto.value.AutoValue;
import java.util.OptionalDouble;
import java.util.OptionalLong;

/** A TABLESAMPLE clause of percent or bytes. */
@AutoValue
public abstract class Sample {
  public static Sample of(OptionalDouble percent, OptionalLong bytes, int seed) {
    return new AutoValue_Sample(percent, bytes, seed);
  }

  public abstract OptionalDouble percent();

  public abstract OptionalLong bytes();

  public abstract int seed();

  /** How many of {@code total} bytes are read. */
  public final long target(long total) {
    return bytes().orElseGet(() -> (long) (total * percent().orElse(100) / 100));
  }
}
