package io.hivescout.sandbox;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.util.Random;

/** Seeded rows for a table of {@link #COLUMNS} in Hive's default text format. */
public final class TextData {
  /** {@code id} is nearly unique, {@code k} has 100 values, {@code g} has 5, {@code s} is noise. */
  public static final String COLUMNS = "id int, k int, g int, s string";

  private static final int NOISE_LENGTH = 40;
  private static final int LONGEST_ROW = NOISE_LENGTH + 16;

  private TextData() {}

  /** The system property {@code seed}, else 1. */
  public static long selectedSeed() {
    return Long.getLong("seed", 1);
  }

  /** Exactly that many bytes of whole rows; the last row's noise takes up the slack. */
  public static byte[] of(int bytes, long seed) {
    Random random = new Random(seed);
    StringBuilder text = new StringBuilder(bytes);
    while (text.length() < bytes) {
      boolean last = bytes - text.length() < 2 * LONGEST_ROW;
      text.append(random.nextInt(10_000_000)).append('\1');
      text.append(random.nextInt(100)).append('\1');
      text.append(random.nextInt(5)).append('\1');
      int end = last ? bytes - 1 : text.length() + NOISE_LENGTH;
      while (text.length() < end) {
        text.append((char) ('a' + random.nextInt(26)));
      }
      text.setLength(end);
      text.append('\n');
    }
    return text.toString().getBytes(US_ASCII);
  }
}
