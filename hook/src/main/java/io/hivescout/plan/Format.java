package io.hivescout.plan;

/** The kinds of file format that are split differently. */
public enum Format {
  TEXT,
  SEQUENCE,
  RCFILE,
  AVRO,
  PARQUET,
  ORC,
  /** Hive's stand-in for input that it need not read. */
  NULL_ROWS,
  /** Another format that reads the files of its directory. */
  OTHER,
  /** A storage handler, or a format that finds its data by rules of its own. */
  FOREIGN;

  public boolean isColumnar() {
    return this == ORC || this == PARQUET;
  }
}
