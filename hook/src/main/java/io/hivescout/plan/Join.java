package io.hivescout.plan;

import com.google.auto.value.AutoValue;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Joins its inputs, after a shuffle or from hash tables. */
@AutoValue
public abstract class Join extends Op {
  /** How an input is joined to those before it. */
  public enum Type {
    INNER,
    LEFT,
    RIGHT,
    FULL,
    SEMI,
    ANTI
  }

  /** Where the inputs meet. */
  public enum Method {
    SHUFFLE,
    HASH,
    /** A bucket map join or a sort-merge-bucket join. */
    BUCKET
  }

  public static Join of(Place place, List<Op> inputs, List<Side> sides, Method method) {
    return new AutoValue_Join(place, inputs, sides, method);
  }

  /** One for each input. */
  public abstract List<Side> sides();

  public abstract Method method();

  public final boolean isCartesian() {
    return sides().stream().allMatch(side -> side.keys().isEmpty());
  }

  @Override
  public final Stream<Expr> expressions() {
    return sides().stream()
        .flatMap(side -> Stream.concat(side.keys().stream(), side.outputs().values().stream()));
  }

  /** One input's part in a join. */
  @AutoValue
  public abstract static class Side {
    public static Side of(Type type, List<Expr> keys, Map<String, Expr> outputs) {
      return new AutoValue_Join_Side(type, keys, outputs);
    }

    public abstract Type type();

    public abstract List<Expr> keys();

    public abstract Map<String, Expr> outputs();
  }
}
