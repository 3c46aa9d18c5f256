package io.hivescout.sql;

/** A statement's text. Both views of it take linear time and are computed at each call. */
public final class Sql {
  /** The most characters that {@link #masked()} returns. */
  public static final int MAX_MASKED_LENGTH = 4096;

  private final String text;

  private Sql(String text) {
    this.text = text;
  }

  /** Accepts any text, whether or not Hive could parse it. */
  public static Sql of(String text) {
    return new Sql(text);
  }

  /**
   * The statement on one line, with {@code ?} for each literal and without comments. It ends in
   * {@code ...} if it was too long, or if its quoting leaves in doubt where the literals are.
   */
  public String masked() {
    return Masking.mask(text, MAX_MASKED_LENGTH);
  }

  /** Sixteen hex digits shared by statements that differ only in their literals and layout. */
  public String fingerprint(String database) {
    return Fingerprint.of(database, text);
  }

  /** The masked text, so that logging this object gives nothing away. */
  @Override
  public String toString() {
    return masked();
  }
}
