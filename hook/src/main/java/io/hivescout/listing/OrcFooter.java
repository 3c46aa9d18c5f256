package io.hivescout.listing;

import com.google.auto.value.AutoValue;
import java.util.List;

/** What an ORC file's footer means for one scan. */
@AutoValue
public abstract class OrcFooter {
  public static OrcFooter of(
      List<Stripe> stripes, long rows, long projectedBytes, boolean certain) {
    return new AutoValue_OrcFooter(stripes, rows, projectedBytes, certain);
  }

  public abstract List<Stripe> stripes();

  public abstract long rows();

  /** The uncompressed size of the columns that the scan needs. */
  public abstract long projectedBytes();

  /** False if Hive may judge the stripes or their size otherwise. */
  public abstract boolean certain();

  /** A stripe, and whether the scan's predicate can match a row in it. */
  @AutoValue
  public abstract static class Stripe {
    public static Stripe of(long offset, long length, boolean needed) {
      return new AutoValue_OrcFooter_Stripe(offset, length, needed);
    }

    public abstract long offset();

    public abstract long length();

    public abstract boolean needed();
  }
}
