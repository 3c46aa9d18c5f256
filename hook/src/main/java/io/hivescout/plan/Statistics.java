package io.hivescout.plan;

import static java.util.Collections.emptyMap;

import java.util.Map;

/** Column statistics for the tables that a statement scans. */
public interface Statistics {
  Statistics NONE = scan -> emptyMap();

  /** By column name; empty if there are none, or if they cannot be had in time. */
  Map<String, ColumnStatistics> of(Scan scan);

  /** Whether the table has no partitions but those of the scan; false if that is not known. */
  default boolean readsEveryPartition(Scan scan) {
    return false;
  }
}
