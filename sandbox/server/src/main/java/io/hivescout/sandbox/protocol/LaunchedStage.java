package io.hivescout.sandbox.protocol;

import org.jspecify.annotations.Nullable;

/** A task of the plan that Hive launched. */
public final class LaunchedStage {
  public final String id;

  /** The simple name of Hive's task class. */
  public final String type;

  /** Set when the stage submitted a MapReduce job. */
  public final @Nullable String jobId;

  public final boolean merge;

  public LaunchedStage(String id, String type, @Nullable String jobId, boolean merge) {
    this.id = id;
    this.type = type;
    this.jobId = jobId;
    this.merge = merge;
  }
}
