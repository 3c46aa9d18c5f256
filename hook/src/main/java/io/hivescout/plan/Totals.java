package io.hivescout.plan;

import com.google.auto.value.AutoValue;

/** The metastore's basic statistics for a table or partition. They may be stale. */
@AutoValue
public abstract class Totals {
  public static Totals of(long files, long bytes, long rows, boolean hasColumnStatistics) {
    return new AutoValue_Totals(files, bytes, rows, hasColumnStatistics);
  }

  public abstract long files();

  public abstract long bytes();

  /** Zero where rows were never counted. */
  public abstract long rows();

  /** Whether the metastore holds current statistics for any of its columns. */
  public abstract boolean hasColumnStatistics();
}
