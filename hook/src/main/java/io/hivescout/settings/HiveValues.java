package io.hivescout.settings;

import static java.util.Collections.emptySet;

import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Where Hive's settings come from. Old key names resolve as they do in Hadoop. */
public interface HiveValues {
  /** The value that this statement runs with. */
  @Nullable String effective(String key);

  /** The value that a new session would have. */
  @Nullable String onServer(String key);

  /** Whether Hive lists the key as overridden, or its value differs from the server's. */
  boolean isSetBySession(String key);

  /** The keys that this release declares or the server's files mention. */
  default Set<String> knownKeys() {
    return emptySet();
  }

  /** The other keys that this statement has a value for, in order. */
  default Set<String> unknownKeys() {
    return emptySet();
  }
}
