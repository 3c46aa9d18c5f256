package io.hivescout.settings;

import org.jspecify.annotations.Nullable;

/** Where Hive's settings come from. Old key names resolve as they do in Hadoop. */
public interface HiveValues {
  /** The value that this statement runs with. */
  @Nullable String effective(String key);

  /** The value that a new session would have. */
  @Nullable String onServer(String key);

  /** Whether Hive lists the key as overridden, or its value differs from the server's. */
  boolean isSetBySession(String key);
}
