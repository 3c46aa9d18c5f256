package io.hivescout.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The pasts that this process has seen, up to a fixed size. The least recently used go first. */
public final class Memory {
  private static final long CAPACITY_BYTES = 56L << 20;

  /** A map entry, its boxed key and its share of the table. */
  private static final int ENTRY_BYTES = 88;

  private final Map<Long, Past> pasts = new LinkedHashMap<>(16, 0.75f, true);
  private long bytes;

  /** Each user's runs are kept apart, as they may see other data and must not steer each other. */
  public static long key(String user, String fingerprint) {
    try {
      return ByteBuffer.wrap(
              MessageDigest.getInstance("SHA-256").digest((fingerprint + user).getBytes(UTF_8)))
          .getLong();
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JVM has SHA-256", e);
    }
  }

  public synchronized Past get(long key) {
    return pasts.getOrDefault(key, Past.NONE);
  }

  /** Adds a run, and returns the whole past as it is to be stored. */
  public String learn(long key, long millis, List<Observation> run) {
    return merge(key, Past.of(millis, run)).toJson();
  }

  /**
   * Adds what another process, or this one before a restart, has stored.
   *
   * @throws JsonParseException if the text is damaged
   */
  public void restore(long key, String stored) {
    merge(key, Past.fromJson(stored));
  }

  synchronized Past merge(long key, Past news) {
    Past merged = get(key).and(news);
    Past replaced = pasts.put(key, merged);
    bytes += merged.bytes() + (replaced == null ? ENTRY_BYTES : -replaced.bytes());
    for (Iterator<Past> oldest = pasts.values().iterator();
        bytes > CAPACITY_BYTES;
        oldest.remove()) {
      bytes -= oldest.next().bytes() + ENTRY_BYTES;
    }
    return merged;
  }
}
