package io.hivescout.forecast;

import com.google.auto.value.AutoValue;
import io.hivescout.plan.Sink;
import io.hivescout.settings.HiveKey;
import java.util.Optional;

/** The files that the sinks of one target write, and what a merge makes of them. */
@AutoValue
public abstract class Output {
  /** Whether the plan holds a merge, and if not, whether a setting would add one. */
  public enum Merging {
    PLANNED,
    SWITCHED_OFF,
    IMPOSSIBLE
  }

  static Builder builder() {
    return new AutoValue_Output.Builder();
  }

  /** The likeliest of the sinks; they agree on everything about the target. */
  public abstract Sink sink();

  /** The tasks that write. */
  public abstract Count writers();

  /** The dynamic partitions written; 1 for a static target. */
  public abstract Optional<Amount> partitions();

  public abstract Optional<Amount> bytes();

  /** What the partitions and bytes rest on. */
  public abstract Basis basis();

  /** The files before any merge. */
  public abstract Count filesWritten();

  /** The files left behind. */
  public abstract Count files();

  public abstract Merging merging();

  /** The flag that decides whether Hive plans a merge for this target. */
  public abstract HiveKey mergeFlag();

  /** The merge, with no tasks and the reason if there will be none. */
  public abstract Step merge();

  public final String stage() {
    return sink().place().stage();
  }

  @AutoValue.Builder
  abstract static class Builder {
    abstract Builder sink(Sink value);

    abstract Builder writers(Count value);

    abstract Builder partitions(Optional<Amount> value);

    abstract Builder bytes(Optional<Amount> value);

    abstract Builder basis(Basis value);

    abstract Builder filesWritten(Count value);

    abstract Builder files(Count value);

    abstract Builder merging(Merging value);

    abstract Builder mergeFlag(HiveKey value);

    abstract Builder merge(Step value);

    abstract Output build();
  }
}
