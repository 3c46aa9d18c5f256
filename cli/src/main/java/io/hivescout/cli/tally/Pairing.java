package io.hivescout.cli.tally;

import it.unimi.dsi.fastutil.longs.Long2ObjectLinkedOpenHashMap;

/**
 * Matches forecasts with outcomes, whichever comes first. Each record is passed on once, with its
 * partner or without. When too many wait, the oldest stop waiting.
 */
final class Pairing {
  /** An array's header, and its slots in a table that may be doubling. */
  private static final int BYTES_PER_ENTRY = 64;

  private final Long2ObjectLinkedOpenHashMap<byte[]> forecasts =
      new Long2ObjectLinkedOpenHashMap<>();
  private final Long2ObjectLinkedOpenHashMap<long[]> outcomes =
      new Long2ObjectLinkedOpenHashMap<>();
  private final long budget;
  private final Listener listener;
  private long spent;
  private boolean gaveUp;

  interface Listener {
    void paired(long key, Claims claims, Outcome outcome);

    void alone(Claims claims);

    void alone(Outcome outcome);
  }

  Pairing(long budget, Listener listener) {
    this.budget = budget;
    this.listener = listener;
  }

  void addForecast(long key, byte[] claims) {
    long[] outcome = outcomes.remove(key);
    if (outcome != null) {
      spent -= size(outcome);
      listener.paired(key, new Claims(claims), new Outcome(outcome));
      return;
    }
    spent += size(claims);
    byte[] displaced = forecasts.put(key, claims);
    if (displaced != null) {
      release(displaced);
    }
    trim();
  }

  void addOutcome(long key, long[] outcome) {
    byte[] claims = forecasts.remove(key);
    if (claims != null) {
      spent -= size(claims);
      listener.paired(key, new Claims(claims), new Outcome(outcome));
      return;
    }
    spent += size(outcome);
    long[] displaced = outcomes.put(key, outcome);
    if (displaced != null) {
      release(displaced);
    }
    trim();
  }

  void finish() {
    forecasts.values().forEach(this::release);
    outcomes.values().forEach(this::release);
  }

  /** Whether a record stopped waiting for want of memory. */
  boolean gaveUp() {
    return gaveUp;
  }

  private void trim() {
    while (spent > budget) {
      gaveUp = true;
      if (forecasts.size() > outcomes.size()) {
        release(forecasts.removeFirst());
      } else {
        release(outcomes.removeFirst());
      }
    }
  }

  private void release(byte[] claims) {
    spent -= size(claims);
    listener.alone(new Claims(claims));
  }

  private void release(long[] outcome) {
    spent -= size(outcome);
    listener.alone(new Outcome(outcome));
  }

  private static long size(byte[] claims) {
    return BYTES_PER_ENTRY + (long) claims.length;
  }

  private static long size(long[] outcome) {
    return BYTES_PER_ENTRY + (long) Long.BYTES * outcome.length;
  }
}
