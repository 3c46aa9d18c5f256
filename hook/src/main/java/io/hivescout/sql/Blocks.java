package io.hivescout.sql;

import static io.hivescout.sql.Syntax.child;
import static io.hivescout.sql.Syntax.is;
import static java.util.stream.Collectors.toList;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.jspecify.annotations.Nullable;

/**
 * A statement split at its WITH clauses. Like {@code SemanticAnalyzer.gatherCTEReferences}, it
 * reads a clause once, when it is first named, and an unused one never.
 */
final class Blocks {
  private final Deque<Visit> pending = new ArrayDeque<>();
  private final List<ASTNode> queries = new ArrayList<>();
  private final List<Block> readersFirst = new ArrayList<>();

  Blocks(ASTNode root) {
    Block main = new Block("", root);
    pending.push(new Visit(root, main, null, false));
    while (!pending.isEmpty()) {
      visit(pending.pop());
    }
    countComputations(main);
    for (int i = readersFirst.size() - 1; i > 0; i--) {
      Block block = readersFirst.get(i);
      block.reads.forEach(read -> block.traits.addAll(read.traits));
    }
  }

  /** Every query and subquery that the statement uses. */
  List<ASTNode> queries() {
    return queries;
  }

  List<RepeatedCte> repeatedCtes() {
    return readersFirst.stream()
        .filter(block -> block.computations > 1)
        .map(RepeatedCte::new)
        .collect(toList());
  }

  private void visit(Visit visit) {
    ASTNode node = visit.node;
    Scope scope = visit.scope;
    if (is(node, "TOK_QUERY")) {
      queries.add(node);
      scope = Syntax.find(node, "TOK_CTE").map(with -> new Scope(with, visit.scope)).orElse(scope);
    } else if (is(node, "TOK_TABREF") && child(node, 0).getChildCount() == 1) {
      resolve(Syntax.name(child(child(node, 0), 0)), visit);
    }
    Trait.collect(node, visit.block.traits);
    boolean inExpression = visit.inExpression || is(node, "TOK_SUBQUERY_EXPR");
    for (int i = node.getChildCount() - 1; i >= 0; i--) {
      ASTNode child = child(node, i);
      if (child.getChildCount() > 0 && !is(child, "TOK_CTE")) {
        pending.push(new Visit(child, visit.block, scope, inExpression));
      }
    }
  }

  private void resolve(String table, Visit visit) {
    for (Scope scope = visit.scope; scope != null; scope = scope.outer) {
      Block cte = scope.ctes.get(table);
      if (cte != null) {
        visit.block.reads.add(cte);
        if (!visit.inExpression) {
          visit.block.readsInFrom.add(cte);
        }
        if (cte.references++ == 0) {
          pending.push(new Visit(cte.body, cte, scope, false));
        }
        return;
      }
    }
  }

  /** Goes in topological order, so clauses that read each other, which Hive rejects, drop out. */
  private void countComputations(Block main) {
    Map<Block, Integer> counted = new HashMap<>();
    main.computations = 1;
    readersFirst.add(main);
    for (int i = 0; i < readersFirst.size(); i++) {
      Block reader = readersFirst.get(i);
      if (i == 0 || reader.referencesBeforeHive4 > 0) {
        reader.readsInFrom.forEach(read -> read.referencesBeforeHive4++);
      }
      for (Block read : reader.reads) {
        read.computations =
            (int) Math.min(Integer.MAX_VALUE, (long) read.computations + reader.computations);
        if (counted.merge(read, 1, Integer::sum) == read.references) {
          readersFirst.add(read);
        }
      }
    }
  }

  /** The clauses of one WITH. They see each other and hide those further out. */
  private static final class Scope {
    final Map<String, Block> ctes = new HashMap<>();
    final @Nullable Scope outer;

    Scope(ASTNode with, @Nullable Scope outer) {
      this.outer = outer;
      for (ASTNode cte : Syntax.children(with)) {
        String name = Syntax.name(child(cte, 1));
        ctes.put(name, new Block(name, child(cte, 0)));
      }
    }
  }

  private static final class Visit {
    final ASTNode node;
    final Block block;
    final @Nullable Scope scope;
    final boolean inExpression;

    Visit(ASTNode node, Block block, @Nullable Scope scope, boolean inExpression) {
      this.node = node;
      this.block = block;
      this.scope = scope;
      this.inExpression = inExpression;
    }
  }
}
