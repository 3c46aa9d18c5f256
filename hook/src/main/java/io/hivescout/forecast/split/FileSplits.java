package io.hivescout.forecast.split;

import io.hivescout.listing.DataFile;
import java.util.List;

/** Mirrors {@code mapred.FileInputFormat.getSplits}. */
final class FileSplits {
  private static final double SLOP = 1.1;

  private final long goal;
  private final long minimum;

  FileSplits(List<DataFile> files, long requestedSplits, long minimum) {
    this.goal = files.stream().mapToLong(DataFile::length).sum() / Math.max(1, requestedSplits);
    this.minimum = Math.max(1, minimum);
  }

  long splitSize(DataFile file) {
    return Math.max(minimum, Math.min(goal, file.blockSize()));
  }

  /** An empty file, too, makes one split. */
  void cut(DataFile file, boolean splittable, List<Split> splits) {
    long size = splitSize(file);
    long offset = 0;
    if (splittable) {
      TooManySplits.check(splits.size(), file.length(), size);
      for (; (double) (file.length() - offset) / size > SLOP; offset += size) {
        splits.add(new Split(file, offset, size));
      }
    }
    splits.add(new Split(file, offset, file.length() - offset));
  }
}
