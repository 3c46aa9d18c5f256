package io.hivescout.sandbox.protocol;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What Hive's JVM holds after a full collection. */
public final class Census {
  public final List<String> threads = new ArrayList<>();

  /** The threads that are inside one of Scout's hooks. */
  public int threadsInHooks;

  public long heapBytes;
  public int cachedFileSystems;

  /** The class loaders of sessions that the {@code Witness} hook has seen. */
  public int sessionLoaders;

  /** Scout's counters, as Hive publishes them over JMX. */
  public final Map<String, Long> counters = new TreeMap<>();
}
