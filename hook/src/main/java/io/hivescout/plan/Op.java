package io.hivescout.plan;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An operator. Each knows its inputs, across shuffles and stages, so the rows that reach any point
 * of a plan can be traced back to the tables. Operators are equal only to themselves.
 */
public abstract class Op {
  Op() {}

  /** Where it runs. */
  public abstract Place place();

  public abstract List<Op> inputs();

  /** The expressions that it evaluates. */
  public Stream<Expr> expressions() {
    return Stream.empty();
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return this == other;
  }

  @Override
  public final int hashCode() {
    return System.identityHashCode(this);
  }

  @Override
  public final String toString() {
    return getClass().getSuperclass().getSimpleName() + " in " + place().stage();
  }
}
