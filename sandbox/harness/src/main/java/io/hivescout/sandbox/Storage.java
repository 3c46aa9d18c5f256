package io.hivescout.sandbox;

import java.util.Locale;

/** Where the warehouse lives. */
public enum Storage {
  LOCAL,
  /** Four datanodes in two racks, two replicas, 128 KiB blocks. */
  HDFS;

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
