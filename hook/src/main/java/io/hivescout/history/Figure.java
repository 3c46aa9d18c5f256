package io.hivescout.history;

/** The kinds of figure that history keeps. Their names are part of the stored keys. */
enum Figure {
  BYTES_WRITTEN,
  PARTITIONS,
  PARTITION_SIZE,
  SCATTER,
  SHUFFLED,
  GROUPS,
  FELL_BACK,
  SLOTS;

  int at(String point) {
    return (name() + " " + point).hashCode();
  }
}
