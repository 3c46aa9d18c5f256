package io.hivescout.sandbox.demo;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Splits a script at the semicolons that are outside its strings, names and comments. */
final class Script {
  /** A string with its escapes, or a name in backticks. */
  static final String QUOTED = "'(?:[^'\\\\]++|\\\\.)*+'|\"(?:[^\"\\\\]++|\\\\.)*+\"|`[^`]*+`";

  /** A hint is no comment, and neither is the slash and star of {@code dfs -ls /tmp/*}. */
  private static final String COMMENT = "--[^\\n]*+|/\\*(?!\\+).*?\\*/";

  private static final Pattern TOKEN =
      Pattern.compile(
          QUOTED + "|(?<comment>" + COMMENT + ")|(?:/[\\w.=-]++)++/\\*|.", Pattern.DOTALL);

  /** Comes with SQL that is copied from a web page, and Hive refuses it. */
  private static final String NO_BREAK_SPACE = "\u00A0";

  private final List<Statement> statements = new ArrayList<>();
  private final List<String> remarks = new ArrayList<>();
  private final StringBuilder sql = new StringBuilder();
  private int line = 1;
  private int firstLine;

  private Script() {}

  /** The statements up to the end or to {@code quit}. Throws if a quote is never closed. */
  static List<Statement> split(String text) {
    Script script = new Script();
    Matcher token = TOKEN.matcher(text.replaceFirst("^\uFEFF", "").replaceAll("\r\n?", "\n"));
    while (token.find()) {
      if (token.group("comment") != null) {
        script.skip(token.group());
      } else {
        script.take(token.group());
      }
      script.line += (int) token.group().chars().filter(c -> c == '\n').count();
    }
    script.endStatement();
    return script.statements.stream().takeWhile(s -> !s.sql().matches("(?i)quit|exit")).toList();
  }

  private void skip(String comment) {
    if (!sql.isEmpty()) {
      sql.append(' ');
    } else if (comment.startsWith("--")) {
      remarks.add(comment);
    }
  }

  private void take(String token) {
    switch (token) {
      case ";" -> endStatement();
      case NO_BREAK_SPACE -> take(" ");
      case "'", "\"", "`" ->
          throw new IllegalArgumentException(
              "line " + line + ": this " + token + " is never closed");
      default -> {
        if (sql.isEmpty()) {
          firstLine = line;
          sql.append(token.stripLeading());
        } else {
          sql.append(token);
        }
      }
    }
  }

  private void endStatement() {
    if (!sql.isEmpty()) {
      statements.add(new Statement(firstLine, sql.toString().strip(), List.copyOf(remarks)));
    }
    sql.setLength(0);
    remarks.clear();
  }
}
