package io.hivescout.cli.site;

/** A stretch of a file's text, from {@code start} up to but not including {@code end}. */
final class Span {
  final int start;
  final int end;

  Span(int start, int end) {
    this.start = start;
    this.end = end;
  }

  static Span at(int position) {
    return new Span(position, position);
  }

  String of(String text) {
    return text.substring(start, end);
  }

  String replace(String text, String replacement) {
    return text.substring(0, start) + replacement + text.substring(end);
  }

  /** Takes in the indentation and the line break, if nothing else stands on its lines. */
  Span withItsLines(String text) {
    int before = start;
    int after = end;
    while (before > 0 && isBlank(text.charAt(before - 1))) {
      before--;
    }
    while (after < text.length() && isBlank(text.charAt(after))) {
      after++;
    }
    if (before == 0
        || !isBreak(text.charAt(before - 1))
        || after == text.length()
        || !isBreak(text.charAt(after))) {
      return this;
    }
    return new Span(before, after + (text.startsWith("\r\n", after) ? 2 : 1));
  }

  private static boolean isBlank(char c) {
    return c == ' ' || c == '\t';
  }

  private static boolean isBreak(char c) {
    return c == '\n' || c == '\r';
  }
}
