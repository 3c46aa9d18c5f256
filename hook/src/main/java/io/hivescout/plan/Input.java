package io.hivescout.plan;

import static java.util.Collections.emptyList;
import static java.util.Collections.emptyMap;

import com.google.auto.value.AutoValue;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One directory or file that a vertex reads: a table, a partition or an earlier stage's output. */
@AutoValue
public abstract class Input {
  public static Builder builder() {
    return new AutoValue_Input.Builder().partition(emptyMap()).producers(emptyList());
  }

  public abstract String path();

  /** The scans that read it. */
  public abstract List<String> aliases();

  public abstract Layout layout();

  /** The partition's column values; never to be logged. */
  public abstract Map<String, String> partition();

  /** What the metastore last recorded about it. */
  public abstract Optional<Totals> recorded();

  /** The sinks of this statement that have yet to write it. */
  public abstract List<Sink> producers();

  public final boolean isPending() {
    return !producers().isEmpty();
  }

  /** Builds an {@link Input}. */
  @AutoValue.Builder
  public abstract static class Builder {
    public abstract Builder path(String value);

    public abstract Builder aliases(List<String> value);

    public abstract Builder layout(Layout value);

    public abstract Builder partition(Map<String, String> value);

    public abstract Builder recorded(Optional<Totals> value);

    public abstract Builder producers(List<Sink> value);

    public abstract Input build();
  }
}
