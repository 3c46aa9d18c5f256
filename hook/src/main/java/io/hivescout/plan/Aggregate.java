package io.hivescout.plan;

import com.google.auto.value.AutoValue;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Groups rows. */
@AutoValue
public abstract class Aggregate extends Op {
  public static Aggregate of(
      Place place,
      List<Op> inputs,
      Map<String, Expr> keys,
      Map<String, Expr> aggregates,
      boolean partial,
      int groupingSets) {
    return new AutoValue_Aggregate(place, inputs, keys, aggregates, partial, groupingSets);
  }

  /** By output column. */
  public abstract Map<String, Expr> keys();

  /** Calls, by output column. */
  public abstract Map<String, Expr> aggregates();

  /** Whether each task groups only the rows that it happens to see. */
  public abstract boolean partial();

  /** How many groupings each input row takes part in. */
  public abstract int groupingSets();

  @Override
  public final Stream<Expr> expressions() {
    return Stream.concat(keys().values().stream(), aggregates().values().stream());
  }
}
