package io.hivescout.sandbox;

import java.util.List;
import java.util.Locale;

/** Hive's execution engines. */
public enum Engine {
  MR,
  TEZ;

  /** The engine that the system property {@code engine} names, else both. */
  public static List<Engine> selected() {
    String name = System.getProperty("engine");
    return name == null ? List.of(values()) : List.of(valueOf(name.toUpperCase(Locale.ROOT)));
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
