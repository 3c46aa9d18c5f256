package io.hivescout.forecast;

import com.google.auto.value.AutoValue;
import io.hivescout.text.Text;

/** A number of tasks or files, with its range, its basis and a one-line reason. */
@AutoValue
public abstract class Count {
  static Count exact(long value, String why) {
    return new AutoValue_Count(value, value, value, Basis.EXACT, why);
  }

  static Count of(Amount amount, Basis basis, String why) {
    return new AutoValue_Count(
        Math.round(amount.value()),
        Math.round(amount.low()),
        Math.round(amount.high()),
        basis,
        why);
  }

  static Count unknown(String why) {
    return new AutoValue_Count(0, 0, 0, Basis.UNKNOWN, why);
  }

  /** Meaningless unless {@link #isKnown}, as are the bounds. */
  public abstract long value();

  public abstract long low();

  public abstract long high();

  public abstract Basis basis();

  public abstract String why();

  public final boolean isKnown() {
    return basis() != Basis.UNKNOWN;
  }

  /** Returns "18 mappers", or "about 18 mappers" if that is not exact. */
  public final String describe(String noun) {
    return isKnown()
        ? (basis() == Basis.EXACT ? "" : "about ") + Text.count(value(), noun)
        : "an unknown number of " + noun + "s";
  }

  final Amount amount() {
    return Amount.of((double) value(), (double) low(), (double) high());
  }
}
