package io.hivescout.cli.tally;

import io.hivescout.cli.log.Entry;
import it.unimi.dsi.fastutil.longs.LongOpenHashSet;
import it.unimi.dsi.fastutil.longs.LongSet;

/** Recognises a record that was read a short while ago, as when a failed batch is written again. */
final class Repeats {
  /** Fills a table whose size is a power of two to just under its load factor. */
  private final int perGeneration;

  private LongSet recent = new LongOpenHashSet();
  private LongSet older = new LongOpenHashSet();

  Repeats(long budget) {
    perGeneration = (int) (Long.highestOneBit(Math.min(budget / 2 / Long.BYTES, 1 << 28)) * 0.74);
  }

  boolean isRepeat(Entry entry) {
    long identity = (entry.key() * 31 + entry.time()) * 2 + (entry.isForecast() ? 1 : 0);
    if (older.contains(identity) || !recent.add(identity)) {
      return true;
    }
    if (recent.size() >= perGeneration) {
      LongSet spare = older;
      spare.clear();
      older = recent;
      recent = spare;
    }
    return false;
  }
}
