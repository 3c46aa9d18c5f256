package io.hivescout.cli.tally;

/** Some files and their total size. Either is negative if it is not known. */
final class Volume {
  /** Hive's default for hive.merge.smallfiles.avgsize. */
  private static final long SMALL_FILE = 16_000_000;

  /** As in the rules, this many are no trouble. */
  private static final long FEW = 10;

  final long files;
  final long bytes;

  Volume(long files, long bytes) {
    this.files = files;
    this.bytes = bytes;
  }

  boolean isManySmallFiles() {
    return files > FEW && bytes >= 0 && bytes / files < SMALL_FILE;
  }
}
