package io.hivescout.sql;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import org.apache.hadoop.hive.ql.parse.ASTNode;

/** Reads Hive's syntax tree in ways that hold for every release. */
final class Syntax {
  private Syntax() {}

  /**
   * An inner node's text in upper case, such as TOK_QUERY, AND or {@code <=}; empty for a leaf,
   * whose text the user chose. Type numbers differ between releases, and on Hive 4 do not even
   * match {@code HiveParser.tokenNames}.
   */
  static String type(ASTNode node) {
    String text = node.getChildCount() == 0 ? null : node.getText();
    return text == null ? "" : text.toUpperCase(Locale.ROOT);
  }

  static boolean is(ASTNode node, String type) {
    return type(node).equals(type);
  }

  static ASTNode child(ASTNode node, int index) {
    return (ASTNode) node.getChild(index);
  }

  static ASTNode lastChild(ASTNode node) {
    return child(node, node.getChildCount() - 1);
  }

  /** Stands in for {@code ASTNode.getChildren}, which returns null for a leaf. */
  static List<ASTNode> children(ASTNode node) {
    List<ASTNode> children = new ArrayList<>(node.getChildCount());
    for (int i = 0; i < node.getChildCount(); i++) {
      children.add(child(node, i));
    }
    return children;
  }

  static Optional<ASTNode> find(ASTNode parent, String type) {
    return children(parent).stream().filter(child -> is(child, type)).findFirst();
  }

  /** The nodes at which a left-to-right walk stops when it enters only those that pass the test. */
  static List<ASTNode> flatten(ASTNode root, Predicate<ASTNode> enter) {
    List<ASTNode> found = new ArrayList<>();
    Deque<ASTNode> pending = new ArrayDeque<>();
    pending.push(root);
    while (!pending.isEmpty()) {
      ASTNode node = pending.pop();
      if (!enter.test(node)) {
        found.add(node);
        continue;
      }
      for (int i = node.getChildCount() - 1; i >= 0; i--) {
        pending.push(child(node, i));
      }
    }
    return found;
  }

  /** An identifier in lower case, without the backticks that some lexer modes leave on it. */
  static String name(ASTNode identifier) {
    String text = identifier.getText();
    boolean quoted = text.length() > 1 && text.startsWith("`") && text.endsWith("`");
    return (quoted ? text.substring(1, text.length() - 1) : text).toLowerCase(Locale.ROOT);
  }

  /** The name of the function that the node calls, or the empty string. */
  static String function(ASTNode node) {
    if (!type(node).startsWith("TOK_FUNCTION")) {
      return "";
    }
    // Hive 2.3 has TOK_ISNULL where later releases have isnull; a cast is named by its type token.
    String name = name(child(node, 0));
    return name.startsWith("tok_is") ? name.substring("tok_".length()) : name;
  }
}
