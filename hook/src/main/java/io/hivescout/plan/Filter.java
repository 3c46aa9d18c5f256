package io.hivescout.plan;

import com.google.auto.value.AutoValue;
import java.util.List;
import java.util.stream.Stream;

/** Keeps the rows that satisfy a predicate. */
@AutoValue
public abstract class Filter extends Op {
  public static Filter of(Place place, List<Op> inputs, Expr predicate, boolean samples) {
    return new AutoValue_Filter(place, inputs, predicate, samples);
  }

  public abstract Expr predicate();

  /** Whether it is a TABLESAMPLE by bucket. */
  public abstract boolean samples();

  @Override
  public final Stream<Expr> expressions() {
    return Stream.of(predicate());
  }
}
