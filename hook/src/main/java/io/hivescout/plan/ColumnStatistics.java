package io.hivescout.plan;

import com.google.auto.value.AutoValue;

/** What the metastore knows of one column. A figure that it lacks is NaN. */
@AutoValue
public abstract class ColumnStatistics {
  public static ColumnStatistics of(
      double distinct,
      boolean isRough,
      double nullShare,
      double averageLength,
      double min,
      double max) {
    return new AutoValue_ColumnStatistics(distinct, isRough, nullShare, averageLength, min, max);
  }

  public abstract double distinct();

  /** See {@link Release#countsDistinctRoughly}. */
  public abstract boolean isRough();

  /** The share of rows in which it is NULL. */
  public abstract double nullShare();

  public abstract double averageLength();

  /** The least value; for a date, in days since 1970. */
  public abstract double min();

  public abstract double max();
}
