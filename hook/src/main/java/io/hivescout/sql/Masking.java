package io.hivescout.sql;

import io.hivescout.sql.Token.Kind;

/** Rewrites a statement so that it is safe to log. */
final class Masking {
  private static final String CUT = "...";

  private Masking() {}

  static String mask(String text, int maxLength) {
    StringBuilder masked = new StringBuilder();
    Lexer lexer = new Lexer(text);
    Tokens tokens = new Tokens(lexer);
    int firstQuoteEnd = -1;
    boolean malformed = false;
    // Reads past the length limit, because only the end shows whether the quotes pair up.
    for (Token token = tokens.next(); token.kind != Kind.END; token = tokens.next()) {
      if (masked.length() <= maxLength) {
        masked.append(token.spaced && masked.length() > 0 ? " " : "").append(show(token));
      }
      malformed = token.kind == Kind.MALFORMED;
      if (firstQuoteEnd < 0 && (malformed || token.kind == Kind.STRING)) {
        firstQuoteEnd = masked.length();
      }
    }
    if (malformed || lexer.isAmbiguous()) {
      // One stray quote turns all later strings inside out, and it could be any of them.
      masked.setLength(firstQuoteEnd);
      masked.append(CUT);
    }
    return cut(masked, maxLength);
  }

  private static String show(Token token) {
    if (token.isLiteral()) {
      return "?";
    }
    return token.kind == Kind.QUOTED_NAME ? Words.printable(token.text) : token.text;
  }

  private static String cut(StringBuilder masked, int maxLength) {
    if (masked.length() <= maxLength) {
      return masked.toString();
    }
    int end = maxLength - CUT.length();
    return masked.substring(0, Character.isLowSurrogate(masked.charAt(end)) ? end - 1 : end) + CUT;
  }
}
