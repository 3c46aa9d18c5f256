package io.hivescout.sql;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hivescout.sql.Token.Kind;
import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Locale;
import java.util.Set;

/** Digests a statement's normal form. Any change to that form orphans the recorded history. */
final class Fingerprint {
  private static final Set<String> EXPLAIN_OPTIONS =
      Words.setOf(
          "extended formatted dependency logical authorization analyze reoptimization locks ast"
              + " debug ddl cbo cost joincost vectorization only summary operator expression detail");
  private static final Set<String> KEY_CLAUSES = Words.setOf("group order sort cluster distribute");
  private static final Set<String> BEFORE_KEYS = Words.setOf("by rollup cube");
  private static final Set<String> AFTER_KEYS = Words.setOf("limit select insert having window");
  private static final Set<String> PLURAL_UNITS =
      Words.setOf("years months weeks days hours minutes seconds");

  /** Parentheses deeper than Hive's parser could follow are copied as they are, to bound memory. */
  private static final int MAX_DEPTH = 10_000;

  private static final int CHUNK = 8192;

  private final MessageDigest digest = sha256();
  private final Tokens tokens;
  private final StringBuilder form = new StringBuilder();
  private final Deque<Level> outer = new ArrayDeque<>();
  private Level level = new Level();
  private Token beforePrevious = Token.NONE;
  private Token previous = Token.NONE;

  private Fingerprint(String text) {
    tokens = new Tokens(new Lexer(text));
  }

  static String of(String database, String text) {
    String hex = Long.toHexString(new Fingerprint(text).digest(database));
    return "0000000000000000".substring(hex.length()) + hex;
  }

  private long digest(String database) {
    form.append(database.toLowerCase(Locale.ROOT)).append('\n');
    for (Token token = firstAfterExplain(); token.kind != Kind.END; token = tokens.next()) {
      if (token.kind != Kind.HINT && !token.is(";")) {
        add(token);
        beforePrevious = previous;
        previous = token;
      }
      if (form.length() > CHUNK && !level.keepsForm) {
        digest.update(form.toString().getBytes(UTF_8));
        form.setLength(0);
      }
    }
    return ByteBuffer.wrap(digest.digest(form.toString().getBytes(UTF_8))).getLong();
  }

  private Token firstAfterExplain() {
    Token token = tokens.next();
    if (token.is("explain")) {
      do {
        token = tokens.next();
        // In EXPLAIN ANALYZE TABLE, ANALYZE is the statement.
      } while (token.isAnyOf(EXPLAIN_OPTIONS) && !tokens.peek().is("table"));
    }
    return token;
  }

  private void add(Token token) {
    if (token.is("(") && previous.is("values")) {
      skipRows();
      return;
    }
    if (level.isInList && (token.is(",") || token.is(")"))) {
      endListItem();
    }
    form.append(normalise(token)).append(' ');
    if (token.is("(") && outer.size() < MAX_DEPTH) {
      outer.push(level);
      level = new Level();
      level.isInList = previous.is("in") && !tokens.peek().is("select");
      level.keepsForm = level.isInList || outer.element().keepsForm;
      level.inKeys = previous.isAnyOf(BEFORE_KEYS);
      level.itemStart = form.length();
    } else if (token.is(")") && !outer.isEmpty()) {
      level = outer.pop();
    } else if (token.is(",")) {
      level.itemStart = form.length();
    } else if (token.is("by")) {
      level.inKeys = previous.isAnyOf(KEY_CLAUSES);
    } else if (token.isAnyOf(AFTER_KEYS)) {
      level.inKeys = false;
    }
  }

  private String normalise(Token token) {
    if (token.kind == Kind.INTEGER) {
      return isPosition() ? token.key : "?";
    }
    if (token.kind == Kind.QUOTED_NAME) {
      String name = token.key.substring(1, token.key.length() - 1);
      return name.chars().allMatch(Words::isWordPart) ? name : token.key;
    }
    if (token.is("null") && !Tokens.followsIs(previous, beforePrevious)) {
      return "?";
    }
    if (previous.isLiteral() && token.isAnyOf(PLURAL_UNITS)) {
      return token.key.substring(0, token.key.length() - 1);
    }
    return token.key;
  }

  private boolean isPosition() {
    Token next = tokens.peek();
    return level.inKeys
        && (previous.is("by") || previous.is(",") || previous.is("("))
        && (next.kind != Kind.SYMBOL || next.is(",") || next.is(")") || next.is(";"));
  }

  /** Drops the item just read, and its comma, if it repeats the one before. */
  private void endListItem() {
    int length = form.length() - level.itemStart;
    int comma = level.itemStart - ", ".length();
    if (length == level.previousItemLength && repeats(comma - length, level.itemStart, length)) {
      form.setLength(comma);
    }
    level.previousItemLength = length;
  }

  private boolean repeats(int first, int second, int length) {
    for (int i = 0; i < length; i++) {
      if (form.charAt(first + i) != form.charAt(second + i)) {
        return false;
      }
    }
    return true;
  }

  /** Skips the rows of VALUES, from just inside the first: they are data, whatever they hold. */
  private void skipRows() {
    int depth = 1;
    while (tokens.peek().kind != Kind.END
        && (depth > 0 || tokens.peek().is(",") || tokens.peek().is("("))) {
      Token token = tokens.next();
      depth += token.is("(") ? 1 : token.is(")") ? -1 : 0;
    }
  }

  private static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("Every Java platform has SHA-256", e);
    }
  }

  /** What is being read inside one pair of parentheses. */
  private static final class Level {
    boolean inKeys;
    boolean isInList;

    /** Whether an open IN list may yet take back some of the form. */
    boolean keepsForm;

    int itemStart;
    int previousItemLength = -1;
  }
}
