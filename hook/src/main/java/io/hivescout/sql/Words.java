package io.hivescout.sql;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;

/** Small helpers for keywords and names. */
final class Words {
  private Words() {}

  static Set<String> setOf(String spaceSeparated) {
    return Collections.unmodifiableSet(new HashSet<>(Arrays.asList(spaceSeparated.split(" "))));
  }

  /** Replaces each character that could break or disguise a line of a log with a space. */
  static String printable(String name) {
    StringBuilder printable = new StringBuilder(name.length());
    name.codePoints().forEach(c -> printable.appendCodePoint(isInvisible(c) ? ' ' : c));
    return printable.toString();
  }

  static boolean isInvisible(int codePoint) {
    return Character.isISOControl(codePoint)
        || Character.isSpaceChar(codePoint)
        || Character.getType(codePoint) == Character.FORMAT;
  }

  static boolean isWordPart(int c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || isDigit(c) || c == '_';
  }

  static boolean isDigit(int c) {
    return c >= '0' && c <= '9';
  }
}
