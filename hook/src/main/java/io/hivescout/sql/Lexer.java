package io.hivescout.sql;

import static io.hivescout.sql.Words.isDigit;
import static io.hivescout.sql.Words.isWordPart;

import io.hivescout.sql.Token.Kind;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;

/**
 * Splits text where Hive 2.3 to 4.2 split it. Hive's own lexer is built differently in each
 * release, recurses on nested comments and carries on after an error, in the middle of a literal.
 */
final class Lexer {
  private static final String[] SYMBOLS =
      IntStream.range(0, 128).mapToObj(c -> String.valueOf((char) c)).toArray(String[]::new);

  private final String text;
  private final boolean doubleQuotesAreNames;
  private int position;
  private boolean spaced;
  private boolean sawEscapedDoubleQuote;

  Lexer(String text) {
    this(text, false);
  }

  private Lexer(String text, boolean doubleQuotesAreNames) {
    this.text = text;
    this.doubleQuotesAreNames = doubleQuotesAreNames;
  }

  /**
   * Whether what was read so far could also be split another way. Under Hive 4's {@code
   * hive.support.quoted.identifiers=standard}, a backslash does not escape a double quote.
   */
  boolean isAmbiguous() {
    if (!sawEscapedDoubleQuote) {
      return false;
    }
    Lexer standard = new Lexer(text, true);
    Kind kind;
    do {
      kind = standard.next().kind;
    } while (kind != Kind.END && kind != Kind.MALFORMED);
    return kind == Kind.END;
  }

  Token next() {
    spaced = false;
    while (position < text.length()) {
      char c = text.charAt(position);
      if (c <= ' ' || (c > '~' && Words.isInvisible(c))) {
        position++;
      } else if (c == '-' && at(position + 1) == '-') {
        position = skip(position, next -> next != '\n' && next != '\r');
      } else if (c == '/' && at(position + 1) == '*') {
        int end = commentEnd();
        if (end < 0 || at(position + 2) == '+') {
          return take(Kind.HINT, end, "/*+ */");
        }
        position = end;
      } else {
        return token(c);
      }
      spaced = true;
    }
    return Token.NONE;
  }

  private Token token(char first) {
    if (first == '`') {
      return takeAsWritten(Kind.QUOTED_NAME, quotedNameEnd(first));
    }
    if (first == '\'' || first == '"') {
      boolean isName = first == '"' && doubleQuotesAreNames;
      return take(Kind.STRING, isName ? quotedNameEnd(first) : stringEnd(first), "?");
    }
    if (first == '_') {
      // No bare name starts so: this is a character set's, as in _UTF-8 0x41.
      int end = skip(position, c -> isWordPart(c) || c == '-' || c == '.' || c == ':');
      return take(Kind.STRING, end, "?");
    }
    if (isDigit(first)) {
      return numberOrName();
    }
    if (isWordPart(first)) {
      return takeAsWritten(Kind.WORD, skip(position, Words::isWordPart));
    }
    return first > '~' || first == '\\'
        ? malformed()
        : take(Kind.SYMBOL, position + 1, SYMBOLS[first]);
  }

  /** A name may start with a digit, as 2026_sales does; the longer reading wins. */
  private Token numberOrName() {
    int digitsEnd = skip(position, Words::isDigit);
    int numberEnd = numberEnd(digitsEnd);
    int wordEnd = skip(digitsEnd, Words::isWordPart);
    if (wordEnd > numberEnd) {
      return takeAsWritten(Kind.WORD, wordEnd);
    }
    return numberEnd == digitsEnd
        ? takeAsWritten(Kind.INTEGER, digitsEnd)
        : take(Kind.CONSTANT, numberEnd, "?");
  }

  private int numberEnd(int digitsEnd) {
    if (at(position) == '0' && isAt(position + 1, "xX")) {
      return skip(position + 2, c -> Character.digit(c, 16) >= 0);
    }
    int end = at(digitsEnd) == '.' ? skip(digitsEnd + 1, Words::isDigit) : digitsEnd;
    if (isAt(end, "eE")) {
      int exponent = isAt(end + 1, "+-") ? end + 2 : end + 1;
      end = isDigit(at(exponent)) ? skip(exponent, Words::isDigit) : end;
    }
    if (isAt(end, "bB") && isAt(end + 1, "dD")) {
      return end + 2;
    }
    return isAt(end, end == digitsEnd ? "dDfFlLsSyYbBkKmMgG" : "dDfF") ? end + 1 : end;
  }

  private int stringEnd(char quote) {
    for (int i = position + 1; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c == quote) {
        return i + 1;
      }
      if (c == '\\') {
        i++;
        sawEscapedDoubleQuote |= quote == '"' && at(i) == '"';
      }
    }
    return -1;
  }

  private int quotedNameEnd(char quote) {
    int close = text.indexOf(quote, position + 1);
    while (close >= 0 && at(close + 1) == quote) {
      close = text.indexOf(quote, close + 2);
    }
    return close < 0 ? -1 : close + 1;
  }

  /** Bracketed comments nest. */
  private int commentEnd() {
    int depth = 1;
    int i = position + 2;
    while (depth > 0 && i < text.length()) {
      int step = text.startsWith("*/", i) ? -1 : text.startsWith("/*", i) ? 1 : 0;
      depth += step;
      i += step == 0 ? 1 : 2;
    }
    return depth == 0 ? i : -1;
  }

  private Token takeAsWritten(Kind kind, int end) {
    return end < 0 ? malformed() : take(kind, end, text.substring(position, end));
  }

  /** A negative end means that the token is never closed. */
  private Token take(Kind kind, int end, String shown) {
    if (end < 0) {
      return malformed();
    }
    position = end;
    return new Token(kind, shown, spaced);
  }

  private Token malformed() {
    return take(Kind.MALFORMED, text.length(), "?");
  }

  private int skip(int from, IntPredicate part) {
    int end = from;
    while (end < text.length() && part.test(text.charAt(end))) {
      end++;
    }
    return end;
  }

  private boolean isAt(int index, String anyOf) {
    return anyOf.indexOf(at(index)) >= 0;
  }

  private char at(int index) {
    return index < text.length() ? text.charAt(index) : '\0';
  }
}
