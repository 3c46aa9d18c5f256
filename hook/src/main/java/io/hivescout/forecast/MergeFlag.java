package io.hivescout.forecast;

import io.hivescout.plan.Engine;
import io.hivescout.plan.Job;
import io.hivescout.plan.Sink;
import io.hivescout.settings.HiveKey;
import io.hivescout.settings.HiveSettings;

/** Mirrors {@code GenMapRedUtils.isMergeRequired}. */
public final class MergeFlag {
  private MergeFlag() {}

  /** The flag by which Hive plans a sink's merge. A union's sinks accept either of MapReduce's. */
  public static HiveKey of(Engine engine, Job job, Sink sink, HiveSettings settings) {
    if (engine == Engine.TEZ) {
      return HiveKey.MERGE_TEZ_FILES;
    }
    boolean reduces = job.vertices().size() > 1;
    HiveKey own = reduces ? HiveKey.MERGE_MAPRED_FILES : HiveKey.MERGE_MAP_FILES;
    HiveKey other = reduces ? HiveKey.MERGE_MAP_FILES : HiveKey.MERGE_MAPRED_FILES;
    return sink.linked() && !settings.flag(own) && settings.flag(other) ? other : own;
  }
}
