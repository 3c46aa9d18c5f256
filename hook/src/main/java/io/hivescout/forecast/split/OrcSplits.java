package io.hivescout.forecast.split;

import io.hivescout.listing.Block;
import io.hivescout.listing.DataFile;
import io.hivescout.listing.OrcFooter;
import java.util.List;

/** Mirrors the BI and ETL strategies of {@code OrcInputFormat}, one file at a time. */
final class OrcSplits {
  private OrcSplits() {}

  /** BI: one split for each block. */
  static void byBlock(DataFile file, List<Split> splits) {
    long offset = 0;
    for (Block block : file.blocks()) {
      splits.add(new Split(file, offset, block.length()));
      offset += block.length();
    }
  }

  /** BI on a blob store, from Hive 4. */
  static void bySize(DataFile file, long size, List<Split> splits) {
    TooManySplits.check(splits.size(), file.length(), size);
    for (long offset = 0; offset < file.length(); offset += Math.max(1, size)) {
      splits.add(new Split(file, offset, Math.min(size, file.length() - offset)));
    }
  }

  /**
   * ETL: runs of stripes. A run ends at the maximum, at a stripe that the predicate rules out, or,
   * once past the minimum, at a stripe that starts in another block.
   */
  static void byStripe(DataFile file, OrcFooter footer, long min, long max, List<Split> splits) {
    long blockSize = Math.max(1, file.blockSize());
    long start = 0;
    long length = 0;
    for (OrcFooter.Stripe stripe : footer.stripes()) {
      boolean leavesBlock = length > min && start / blockSize != stripe.offset() / blockSize;
      if (length > 0 && (!stripe.needed() || leavesBlock)) {
        splits.add(weighed(file, footer, start, length));
        length = 0;
      }
      if (stripe.needed()) {
        start = length == 0 ? stripe.offset() : start;
        length = stripe.offset() + stripe.length() - start;
        if (length >= max) {
          splits.add(weighed(file, footer, start, length));
          length = 0;
        }
      }
    }
    if (length > 0) {
      splits.add(weighed(file, footer, start, length));
    }
  }

  private static Split weighed(DataFile file, OrcFooter footer, long offset, long length) {
    long weight =
        footer.projectedBytes() > 0
            ? (long) ((double) length / file.length() * footer.projectedBytes())
            : file.length();
    return new Split(file, offset, length, weight <= 0 ? length : weight);
  }
}
