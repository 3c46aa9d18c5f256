package io.hivescout.cli;

import com.google.common.collect.ImmutableList;
import java.util.Locale;
import java.util.regex.Pattern;

/** Numbers and names as people read them, in the same forms as on Hive's console. */
public final class Words {
  private static final ImmutableList<String> UNITS =
      ImmutableList.of("B", "KB", "MB", "GB", "TB", "PB", "EB");
  private static final Pattern BREAKS = Pattern.compile("[\\t\\r\\n]+");
  private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]");

  private Words() {}

  public static String number(long value) {
    return String.format(Locale.ROOT, "%,d", value);
  }

  /** Returns "1 file" or "2,163 files". */
  public static String count(long value, String noun) {
    return number(value) + " " + noun + (value == 1 ? "" : "s");
  }

  /** Rounds down, so that only all is 100%. */
  public static String percent(long part, long whole) {
    return whole == 0 ? "-" : decimal(Math.floor(1000.0 * part / whole) / 10) + "%";
  }

  public static String bytes(double value) {
    int unit = value < 1 ? 0 : (int) Math.log10(value) / 3;
    return decimal(value / Math.pow(1000, unit)) + " " + UNITS.get(unit);
  }

  public static String millis(double value) {
    if (value < 1000) {
      return decimal(value) + " ms";
    }
    return value < 120_000 ? decimal(value / 1000) + " s" : decimal(value / 60_000) + " min";
  }

  /** One line, without whatever could steer a terminal or reorder the text around it. */
  public static String printable(String text) {
    return UNPRINTABLE.matcher(BREAKS.matcher(text).replaceAll(" ")).replaceAll("\uFFFD");
  }

  public static String shortened(String text, int longest) {
    return text.codePointCount(0, text.length()) <= longest
        ? text
        : text.substring(0, text.offsetByCodePoints(0, longest - 3)) + "...";
  }

  private static String decimal(double value) {
    return String.format(Locale.ROOT, "%,.1f", value).replaceFirst("\\.0$", "");
  }
}
