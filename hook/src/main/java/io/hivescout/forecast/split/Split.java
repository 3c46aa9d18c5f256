package io.hivescout.forecast.split;

import io.hivescout.listing.DataFile;
import io.hivescout.listing.Host;
import java.util.List;

/** A stretch of one file, before any grouping. */
public final class Split {
  private final DataFile file;
  private final long offset;
  private final long length;
  private final long weight;

  Split(DataFile file, long offset, long length) {
    this(file, offset, length, length);
  }

  Split(DataFile file, long offset, long length, long weight) {
    this.file = file;
    this.offset = offset;
    this.length = length;
    this.weight = weight;
  }

  DataFile file() {
    return file;
  }

  long offset() {
    return offset;
  }

  long length() {
    return length;
  }

  /** What Tez groups by. Hive takes a split of no size for a huge one, so it stays alone. */
  long weight() {
    return weight <= 0 ? Integer.MAX_VALUE : weight;
  }

  List<Host> hosts() {
    return file.hostsAt(offset);
  }
}
