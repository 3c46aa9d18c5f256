package io.hivescout.plan;

import com.google.auto.value.AutoValue;

/** Names a vertex: one side of a MapReduce job, or one Tez vertex. */
@AutoValue
public abstract class Place {
  public static Place of(String stage, String name) {
    return new AutoValue_Place(stage, name);
  }

  public abstract String stage();

  /** {@code map}, {@code reduce} or the Tez vertex's name. */
  public abstract String name();
}
