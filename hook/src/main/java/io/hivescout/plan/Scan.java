package io.hivescout.plan;

import static java.util.Collections.emptySet;
import static java.util.stream.Collectors.toList;

import com.google.auto.value.AutoValue;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Reads a table or an earlier stage's output. */
@AutoValue
public abstract class Scan extends Op {
  public static Builder builder() {
    return new AutoValue_Scan.Builder()
        .hasPushedFilter(false)
        .isPrunedAtRunTime(false)
        .buckets(emptySet());
  }

  public abstract String alias();

  /** Empty for intermediate data. */
  public abstract Optional<Table> table();

  /** The stored columns that it needs. */
  public abstract List<Column> columns();

  public abstract List<Input> paths();

  /** A TABLESAMPLE by percent or size, which drops splits. */
  public abstract Optional<Sample> sample();

  /** Whether the file format is handed a predicate, by which ORC skips stripes. */
  public abstract boolean hasPushedFilter();

  /** Whether Tez will drop partitions once another vertex has run. */
  public abstract boolean isPrunedAtRunTime();

  /** The buckets that Tez keeps; empty for all. */
  public abstract Set<Integer> buckets();

  @Override
  public final List<Op> inputs() {
    return paths().stream().flatMap(path -> path.producers().stream()).distinct().collect(toList());
  }

  /** Builds a {@link Scan}. */
  @AutoValue.Builder
  public abstract static class Builder {
    public abstract Builder place(Place value);

    public abstract Builder alias(String value);

    public abstract Builder table(Optional<Table> value);

    public abstract Builder columns(List<Column> value);

    public abstract Builder paths(List<Input> value);

    public abstract Builder sample(Optional<Sample> value);

    public abstract Builder hasPushedFilter(boolean value);

    public abstract Builder isPrunedAtRunTime(boolean value);

    public abstract Builder buckets(Set<Integer> value);

    public abstract Scan build();
  }
}
