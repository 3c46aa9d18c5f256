package io.hivescout.plan;

import com.google.auto.value.AutoValue;

/** The metastore's basic statistics for a table or partition. They may be stale. */
@AutoValue
public abstract class Totals {
  public static Totals of(
      long files, long bytes, long rows, long rawBytes, boolean hasColumnStatistics) {
    return new AutoValue_Totals(files, bytes, rows, rawBytes, hasColumnStatistics);
  }

  public abstract long files();

  public abstract long bytes();

  /** Zero where rows were never counted. */
  public abstract long rows();

  /** The rows' size by their format's own measure; zero where they were never counted. */
  public abstract long rawBytes();

  /** Whether the metastore holds current statistics for any of its columns. */
  public abstract boolean hasColumnStatistics();
}
