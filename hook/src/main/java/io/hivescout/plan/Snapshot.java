package io.hivescout.plan;

import static java.util.Collections.emptySet;

import com.google.auto.value.AutoValue;
import java.util.Set;

/** Which writes to a transactional table a statement sees. */
@AutoValue
public abstract class Snapshot {
  /** How a table's delta directories are read. */
  public enum Deltas {
    /** Merged into the base files' splits, as on Hive 2. */
    MERGED,
    /** Split like base files. */
    SPLIT,
    /** Plain files of any format, in an insert-only table. */
    INSERT_ONLY
  }

  public static Snapshot of(Deltas deltas, long highWatermark, Set<Long> invalid) {
    return new AutoValue_Snapshot(deltas, highWatermark, invalid);
  }

  /** For a statement that has opened no transaction, such as an EXPLAIN. */
  public static Snapshot unpinned(Deltas deltas) {
    return of(deltas, Long.MAX_VALUE, emptySet());
  }

  public abstract Deltas deltas();

  abstract long highWatermark();

  /** Writes below the watermark that are open or aborted. */
  abstract Set<Long> invalid();

  public final boolean isPinned() {
    return highWatermark() != Long.MAX_VALUE;
  }

  /** Whether the write had begun when the snapshot was taken, however it ended. */
  public final boolean reaches(long write) {
    return write <= highWatermark();
  }

  /** Whether any write from {@code first} to {@code last} is visible. */
  public final boolean seesAny(long first, long last) {
    long end = Math.min(last, highWatermark());
    return end - first + 1 > invalid().stream().filter(id -> id >= first && id <= end).count();
  }
}
