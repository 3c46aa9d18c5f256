package io.hivescout.plan;

import com.google.auto.value.AutoValue;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** Sends rows to the tasks of another vertex. */
@AutoValue
public abstract class Shuffle extends Op {
  public static Builder builder() {
    return new AutoValue_Shuffle.Builder().hasDistinct(false).hasNewHash(false).isUniform(false);
  }

  /** The columns sent, keys first, by the names under which the receiver sees them. */
  public abstract Map<String, Expr> outputs();

  /** What rows are sorted by. */
  public abstract List<Expr> keys();

  /** What picks a row's task. With none, rows are scattered at random. */
  public abstract List<Expr> partitionKeys();

  /** Whether those are hashed as under {@code bucketing_version} 2, which came with Hive 3. */
  public abstract boolean hasNewHash();

  /** Whether Tez hashes their bytes instead, as it does unless a setting fixes the reducers. */
  public abstract boolean isUniform();

  /** How many rows each sender keeps for an ORDER BY with LIMIT. */
  public abstract OptionalInt topN();

  /** Whether it carries the arguments of a DISTINCT aggregate. */
  public abstract boolean hasDistinct();

  /** The size that Hive's compiler assumed, from which Tez's reducers follow. */
  public abstract OptionalLong compiledBytes();

  /** The rows that it assumed. */
  public abstract OptionalLong compiledRows();

  @Override
  public final Stream<Expr> expressions() {
    return Stream.of(outputs().values(), keys(), partitionKeys()).flatMap(Collection::stream);
  }

  /** Builds a {@link Shuffle}. */
  @AutoValue.Builder
  public abstract static class Builder {
    public abstract Builder place(Place value);

    public abstract Builder inputs(List<Op> value);

    public abstract Builder outputs(Map<String, Expr> value);

    public abstract Builder keys(List<Expr> value);

    public abstract Builder partitionKeys(List<Expr> value);

    public abstract Builder hasNewHash(boolean value);

    public abstract Builder isUniform(boolean value);

    public abstract Builder topN(int value);

    public abstract Builder hasDistinct(boolean value);

    public abstract Builder compiledBytes(long value);

    public abstract Builder compiledRows(long value);

    public abstract Shuffle build();
  }
}
