package io.hivescout.forecast;

import com.google.auto.value.AutoValue;
import io.hivescout.forecast.flow.Lean;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** A likely value and the range that holds the truth. */
@AutoValue
public abstract class Amount {
  public static Amount of(double value) {
    return of(value, value, value);
  }

  /** The range is whatever spans all three. */
  public static Amount of(double value, double bound, double otherBound) {
    return new AutoValue_Amount(
        value,
        Math.min(value, Math.min(bound, otherBound)),
        Math.max(value, Math.max(bound, otherBound)));
  }

  static Amount of(ToDoubleFunction<Lean> under) {
    return of(
        under.applyAsDouble(Lean.LIKELY),
        under.applyAsDouble(Lean.LOW),
        under.applyAsDouble(Lean.HIGH));
  }

  /** Empty unless there is a value under every lean. */
  static Optional<Amount> ifKnown(Function<Lean, Optional<Double>> under) {
    Amount amount = of(lean -> under.apply(lean).orElse(Double.NaN));
    return Double.isNaN(amount.low()) ? Optional.empty() : Optional.of(amount);
  }

  public abstract double value();

  public abstract double low();

  public abstract double high();

  public final Amount plus(Amount other) {
    return of(value() + other.value(), low() + other.low(), high() + other.high());
  }

  /** Widens the range to hold another value. */
  public final Amount spanning(double other) {
    return of(value(), Math.min(low(), other), Math.max(high(), other));
  }

  final double under(Lean lean) {
    return lean.pick(low(), value(), high());
  }

  /** Applies a function that never falls as its argument grows. */
  final Amount map(DoubleUnaryOperator function) {
    return of(
        function.applyAsDouble(value()),
        function.applyAsDouble(low()),
        function.applyAsDouble(high()));
  }
}
