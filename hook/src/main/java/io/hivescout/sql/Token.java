package io.hivescout.sql;

import java.util.Locale;
import java.util.Set;

/** A piece of a statement's text. */
final class Token {
  enum Kind {
    /** A keyword or a bare name. */
    WORD,
    /** A name in backticks. */
    QUOTED_NAME,
    /** Digits and nothing else: a literal, or a position in GROUP BY or ORDER BY. */
    INTEGER,
    /** Any other number, or a boolean. */
    CONSTANT,
    /** A string, or the character set's name that precedes one. */
    STRING,
    HINT,
    /** One character of punctuation. */
    SYMBOL,
    /** All that follows an unclosed quote or comment, or a character that Hive rejects. */
    MALFORMED,
    END
  }

  static final Token NONE = new Token(Kind.END, "", false);

  final Kind kind;

  /** As written; {@code ?} for what must not be shown, except that an integer keeps its digits. */
  final String text;

  /** The text in lower case. */
  final String key;

  /** Whether white space or a comment comes before it. */
  final boolean spaced;

  Token(Kind kind, String text, boolean spaced) {
    this.kind = kind;
    this.text = text;
    this.key = kind == Kind.WORD || kind == Kind.QUOTED_NAME ? text.toLowerCase(Locale.ROOT) : text;
    this.spaced = spaced;
  }

  boolean is(String wordOrSymbol) {
    return key.equals(wordOrSymbol);
  }

  boolean isAnyOf(Set<String> words) {
    return kind == Kind.WORD && words.contains(key);
  }

  boolean isLiteral() {
    return kind == Kind.INTEGER || kind == Kind.CONSTANT || kind == Kind.STRING;
  }
}
