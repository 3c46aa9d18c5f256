package io.hivescout.plan;

import static java.util.Collections.emptyMap;
import static java.util.Objects.requireNonNull;

import com.google.auto.value.AutoValue;
import java.util.List;
import java.util.Map;

/** Tasks that read files. */
@AutoValue
public abstract class MapVertex implements Vertex {
  /** A Tez vertex whose tasks follow the buckets of its table. */
  public enum BucketRouting {
    NONE,
    MAP_JOIN,
    SORT_MERGE_JOIN
  }

  public static Builder builder() {
    return new AutoValue_MapVertex.Builder()
        .settings(emptyMap())
        .canSpanDirectories(true)
        .runsWithoutInput(false)
        .bucketRouting(BucketRouting.NONE);
  }

  /** The scans that are split into tasks, by alias. */
  public abstract Map<String, Scan> scans();

  /** What those scans read, each path once, in the order in which Hive splits them. */
  public abstract List<Input> inputs();

  /** Values that the plan fixes for this vertex, whatever the session's are. */
  public abstract Map<String, String> settings();

  public abstract boolean canSpanDirectories();

  /** Whether Hive makes up a split when there is none, so that the operators still run. */
  public abstract boolean runsWithoutInput();

  public abstract BucketRouting bucketRouting();

  /** The scan that reads an input; the first, if several do. */
  public final Scan scanOf(Input input) {
    return requireNonNull(scans().get(input.aliases().get(0)));
  }

  /** Builds a {@link MapVertex}. */
  @AutoValue.Builder
  public abstract static class Builder {
    public abstract Builder place(Place value);

    public abstract Builder ops(List<Op> value);

    public abstract Builder scans(Map<String, Scan> value);

    public abstract Builder inputs(List<Input> value);

    public abstract Builder settings(Map<String, String> value);

    public abstract Builder canSpanDirectories(boolean value);

    public abstract Builder runsWithoutInput(boolean value);

    public abstract Builder bucketRouting(BucketRouting value);

    public abstract MapVertex build();
  }
}
