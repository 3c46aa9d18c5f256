package io.hivescout.text;

import java.util.Locale;
import java.util.regex.Pattern;

/** Formats numbers and names for the console, findings and log lines. */
public final class Text {
  private static final String[] UNITS = {"B", "KB", "MB", "GB", "TB", "PB", "EB"};
  private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]");
  private static final int LONGEST_QUOTE = 80;
  private static final int DEEPEST_CAUSE = 10;

  private Text() {}

  /** Returns "2,163" in every locale. */
  public static String number(long value) {
    return Math.abs(value) < 1000 ? Long.toString(value) : String.format(Locale.ROOT, "%,d", value);
  }

  /** Returns "1 file" or "2,163 files". */
  public static String count(long value, String noun) {
    return number(value) + " " + noun + (value == 1 ? "" : "s");
  }

  /** Returns "1.3 GB". Units are decimal, as Hive's own defaults are. */
  public static String bytes(double value) {
    int unit = 0;
    double scaled = value;
    while (scaled >= 999.5 && unit < UNITS.length - 1) {
      scaled /= 1000;
      unit++;
    }
    long tenths = Math.round(scaled * 10);
    boolean whole = unit == 0 || tenths >= 100 || tenths % 10 == 0;
    return (whole ? Long.toString(Math.round(scaled)) : tenths / 10 + "." + tenths % 10)
        + " "
        + UNITS[unit];
  }

  /** Replaces whatever could break a line or steer a terminal. */
  public static String printable(String text) {
    return UNPRINTABLE.matcher(text).replaceAll("?");
  }

  /** A copy of a failure for a log: its messages may hold a name with a line break. */
  public static Throwable printable(Throwable failure) {
    return printable(failure, DEEPEST_CAUSE);
  }

  private static Throwable printable(Throwable failure, int causes) {
    Throwable cause = failure.getCause();
    Throwable copy =
        new Throwable(
            printable(failure.toString()),
            cause == null || causes == 0 ? null : printable(cause, causes - 1));
    copy.setStackTrace(failure.getStackTrace());
    return copy;
  }

  /** Quotes the start of something that a user typed. */
  public static String quote(String typed) {
    return "'"
        + printable(
            typed.length() > LONGEST_QUOTE ? typed.substring(0, LONGEST_QUOTE) + "..." : typed)
        + "'";
  }
}
