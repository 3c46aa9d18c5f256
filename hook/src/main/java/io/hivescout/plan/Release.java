package io.hivescout.plan;

import com.google.auto.value.AutoValue;

/** A Hive release, and the ways in which its task planning differs from the others'. */
@AutoValue
public abstract class Release {
  public static Release of(int major, int minor) {
    return new AutoValue_Release(major, minor);
  }

  public abstract int major();

  public abstract int minor();

  public final boolean isAtLeast(int major, int minor) {
    return major() > major || (major() == major && minor() >= minor);
  }

  /** Whether uncompressed text with header or footer lines is split. */
  public final boolean splitsTextWithHeaders() {
    return major() >= 4;
  }

  /** Whether Tez's waves are cut to a whole number when raw splits are requested. */
  public final boolean truncatesWaves() {
    return major() == 4 && minor() < 2;
  }

  /**
   * Whether ORC finds files by the transactional rules on all tables: deep, skipping empty ones.
   */
  public final boolean listsOrcAsTransactional() {
    return major() < 4;
  }

  /**
   * Whether distinct values are counted by a small Flajolet-Martin sketch, which can be out by
   * nearly a factor of two, and not by HyperLogLog.
   */
  public final boolean countsDistinctRoughly() {
    return major() < 3;
  }

  /** Whether ORC's BI strategy cuts files on blob stores by a size of its own. */
  public final boolean cutsOrcBlobs() {
    return major() >= 4;
  }
}
