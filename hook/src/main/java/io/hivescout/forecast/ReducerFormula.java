package io.hivescout.forecast;

import io.hivescout.settings.HiveKey;
import io.hivescout.settings.HiveSettings;
import io.hivescout.text.Text;

/** Mirrors {@code Utilities.estimateReducers}. */
public final class ReducerFormula {
  private final long bytesPerReducer;
  private final long cap;

  public ReducerFormula(HiveSettings settings) {
    this(settings.number(HiveKey.BYTES_PER_REDUCER), settings.number(HiveKey.MAX_REDUCERS));
  }

  ReducerFormula(long bytesPerReducer, long cap) {
    this.bytesPerReducer = bytesPerReducer;
    this.cap = cap;
  }

  public long reducers(double bytes) {
    return Math.min(cap, uncapped(bytes));
  }

  public long uncapped(double bytes) {
    return Math.max(
        1, (int) Math.ceil(Math.max(bytes, (double) bytesPerReducer) / (double) bytesPerReducer));
  }

  /** Rounds up, or down where that would pass the cap. */
  long powerOfTwo(double bytes) {
    long reducers = reducers(bytes);
    long below = Long.highestOneBit(reducers);
    return below == reducers || 2 * below > cap ? below : 2 * below;
  }

  String describe(double bytes) {
    return Text.bytes(bytes)
        + " / "
        + Text.bytes((double) bytesPerReducer)
        + " per reducer"
        + (uncapped(bytes) > cap ? ", capped by " + HiveKey.MAX_REDUCERS.key() : "");
  }
}
