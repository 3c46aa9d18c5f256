package io.hivescout.sql;

import static java.util.Arrays.asList;
import static java.util.Collections.singletonList;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.apache.hadoop.hive.ql.parse.ASTNode;

/** What a statement's text says about the files that it writes. */
final class Writes {
  private static final List<String> TARGETS = asList("TOK_CREATETABLE", "TOK_INSERT_INTO");
  private static final List<String> SORTS = asList("TOK_ORDERBY", "TOK_SORTBY", "TOK_CLUSTERBY");

  private Writes() {}

  static boolean areUnordered(ASTNode root) {
    boolean writes = false;
    boolean queries = false;
    Deque<ASTNode> pending = new ArrayDeque<>(singletonList(root));
    while (!pending.isEmpty()) {
      ASTNode node = pending.pop();
      String type = Syntax.type(node);
      if (type.startsWith("TOK_UNION")
          || (SORTS.contains(type) && Syntax.is((ASTNode) node.getParent(), "TOK_INSERT"))) {
        return false;
      }
      queries |= type.equals("TOK_QUERY");
      writes |=
          TARGETS.contains(type)
              || (type.equals("TOK_DESTINATION") && !isClient(Syntax.child(node, 0)));
      Syntax.children(node).forEach(pending::push);
    }
    return writes && queries;
  }

  private static boolean isClient(ASTNode destination) {
    return Syntax.is(destination, "TOK_DIR")
        && Syntax.child(destination, 0).getText().equals("TOK_TMP_FILE");
  }
}
