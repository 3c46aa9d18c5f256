package io.hivescout.sql;

import io.hivescout.sql.Token.Kind;
import java.util.Set;

/** A lexer's tokens with each literal made one token, together with its sign, type or charset. */
final class Tokens {
  private static final Set<String> TYPES = Words.setOf("date timestamp timestamplocaltz");
  private static final Set<String> BEFORE_AN_OPERAND =
      Words.setOf(
          "select distinct all where having qualify on by and or not between like div case when"
              + " then else interval limit offset");

  private final Lexer lexer;
  private Token beforePrevious = Token.NONE;
  private Token previous = Token.NONE;
  private Token ahead;

  Tokens(Lexer lexer) {
    this.lexer = lexer;
    this.ahead = lexer.next();
  }

  Token next() {
    Token token = fold(advance());
    beforePrevious = previous;
    previous = token;
    return token;
  }

  /** The start of what {@link #next()} will return. */
  Token peek() {
    return ahead;
  }

  private Token fold(Token first) {
    if (first.kind == Kind.STRING || (ahead.kind == Kind.STRING && first.isAnyOf(TYPES))) {
      // Adjacent strings are one literal, and a character set may precede hex digits.
      while (ahead.kind == Kind.STRING || ahead.kind == Kind.CONSTANT) {
        advance();
      }
      return new Token(Kind.STRING, "?", first.spaced);
    }
    if (ahead.isLiteral() && isSign(first)) {
      return new Token(
          advance().kind == Kind.STRING ? Kind.STRING : Kind.CONSTANT, "?", first.spaced);
    }
    if ((first.is("true") || first.is("false")) && !followsIs(previous, beforePrevious)) {
      return new Token(Kind.CONSTANT, "?", first.spaced);
    }
    return first;
  }

  /** Whether TRUE, FALSE or NULL after these two tokens is part of an operator, not a value. */
  static boolean followsIs(Token previous, Token beforePrevious) {
    return previous.is("is") || (previous.is("not") && beforePrevious.is("is"));
  }

  private boolean isSign(Token token) {
    if (!token.is("-") && !token.is("+")) {
      return false;
    }
    return previous.kind == Kind.SYMBOL
        ? !previous.is(")") && !previous.is("]")
        : previous.kind == Kind.HINT || previous.isAnyOf(BEFORE_AN_OPERAND);
  }

  private Token advance() {
    Token token = ahead;
    ahead = lexer.next();
    return token;
  }
}
