package io.hivescout.forecast.split;

/** There are more splits than are worth making one by one. */
final class TooManySplits extends RuntimeException {
  private static final long serialVersionUID = 1;
  private static final long LIMIT = 2_000_000;

  private final long splitSize;

  private TooManySplits(long splitSize) {
    super(null, null, false, false);
    this.splitSize = splitSize;
  }

  static void check(long made, long bytesLeft, long splitSize) {
    if (splitSize > 0 && made + bytesLeft / splitSize > LIMIT) {
      throw new TooManySplits(splitSize);
    }
  }

  long splitSize() {
    return splitSize;
  }
}
