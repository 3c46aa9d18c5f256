package io.hivescout.listing;

import static java.util.Collections.emptyList;

import com.google.auto.value.AutoValue;
import java.util.List;

/** A file. */
@AutoValue
public abstract class DataFile {
  public static DataFile of(
      String directory,
      String name,
      long length,
      long blockSize,
      int replication,
      Codec codec,
      List<Block> blocks) {
    return new AutoValue_DataFile(directory, name, length, blockSize, replication, codec, blocks);
  }

  public abstract String directory();

  public abstract String name();

  public abstract long length();

  public abstract long blockSize();

  /** How many replicas each block should have. */
  public abstract int replication();

  public abstract Codec codec();

  /** Empty for an empty file, and where placement was not asked for. */
  public abstract List<Block> blocks();

  public final String path() {
    return directory() + "/" + name();
  }

  /** The hosts of the block that holds an offset. */
  public final List<Host> hostsAt(long offset) {
    if (blocks().isEmpty()) {
      return emptyList();
    }
    long block = offset / Math.max(1, blocks().get(0).length());
    return blocks().get((int) Math.min(block, blocks().size() - 1)).hosts();
  }

  /** The same file with other blocks. */
  public final DataFile withBlocks(List<Block> blocks) {
    return of(directory(), name(), length(), blockSize(), replication(), codec(), blocks);
  }
}
