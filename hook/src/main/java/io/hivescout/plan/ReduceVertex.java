package io.hivescout.plan;

import com.google.auto.value.AutoValue;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** Tasks that read a shuffle. */
@AutoValue
public abstract class ReduceVertex implements Vertex {
  /** What settles the number of tasks. */
  public enum Sizing {
    /** Hive's formula or the user's setting: at launch on MapReduce, while compiling on Tez. */
    FREE,
    GLOBAL_AGGREGATE,
    ORDER_BY,
    /** A parallel ORDER BY, which falls back to one task if its sample fails. */
    SAMPLED_ORDER_BY,
    LIMIT,
    CARTESIAN_PRODUCT,
    BUCKETS,
    /** As many tasks as the Tez vertex that feeds it. */
    ONE_TO_ONE,
    /** Fixed by the compiler for some other reason. */
    PLAN
  }

  public static Builder builder() {
    return new AutoValue_ReduceVertex.Builder().infersBuckets(false).hasCustomEdges(false);
  }

  public abstract List<Shuffle> shuffles();

  public abstract Sizing sizing();

  /** The count that the plan holds; under Tez's auto parallelism, the count that it starts with. */
  public abstract OptionalInt compiledTasks();

  /** The fewest tasks that Tez may shrink the vertex to, if it is allowed to. */
  public abstract OptionalInt shrinksTo();

  /** The vertex whose tasks each feed one of this one's, under {@link Sizing#ONE_TO_ONE}. */
  public abstract Optional<Place> follows();

  /** Whether the tasks will be recorded as the buckets of the table that they write. */
  public abstract boolean infersBuckets();

  /** Whether a Tez edge ties this vertex's tasks to those of another. */
  public abstract boolean hasCustomEdges();

  /** Builds a {@link ReduceVertex}. */
  @AutoValue.Builder
  public abstract static class Builder {
    public abstract Builder place(Place value);

    public abstract Builder ops(List<Op> value);

    public abstract Builder shuffles(List<Shuffle> value);

    public abstract Builder sizing(Sizing value);

    public abstract Builder compiledTasks(int value);

    public abstract Builder shrinksTo(int value);

    public abstract Builder follows(Place value);

    public abstract Builder infersBuckets(boolean value);

    public abstract Builder hasCustomEdges(boolean value);

    public abstract ReduceVertex build();
  }
}
