package io.hivescout.sql;

import static io.hivescout.sql.OuterJoinFilter.Kind.REJECTS_NULLS;
import static io.hivescout.sql.OuterJoinFilter.Kind.TOLERATES_NULLS;
import static io.hivescout.sql.Syntax.child;
import static io.hivescout.sql.Syntax.is;
import static io.hivescout.sql.Syntax.lastChild;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import io.hivescout.sql.OuterJoinFilter.JoinType;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.jspecify.annotations.Nullable;

/** Matches one query's WHERE clauses with the null-supplying tables of its FROM clause. */
final class OuterJoins {
  private final Map<String, JoinType> nullSupplying = new HashMap<>();

  /** By alias, those of them that are no subquery. */
  private final Map<String, String> tables = new LinkedHashMap<>();

  /** USING gives a bare name to columns of both sides. */
  private boolean hasUsing;

  private OuterJoins(ASTNode from) {
    Deque<Source> pending = new ArrayDeque<>();
    pending.push(new Source(child(from, 0), null));
    while (!pending.isEmpty()) {
      Source source = pending.pop();
      String type = Syntax.type(source.node);
      if (type.endsWith("JOIN") && !type.equals("TOK_UNIQUEJOIN")) {
        hasUsing |= is(lastChild(source.node), "TOK_TABCOLNAME");
        pending.push(source.side(0, type, "TOK_RIGHTOUTERJOIN", JoinType.RIGHT));
        pending.push(source.side(1, type, "TOK_LEFTOUTERJOIN", JoinType.LEFT));
      } else if (type.startsWith("TOK_LATERAL_VIEW")) {
        pending.push(new Source(child(source.node, 1), source.nulledBy));
      } else if (source.nulledBy != null && type.equals("TOK_SUBQUERY")) {
        nullSupplying.put(Syntax.name(child(source.node, 1)), source.nulledBy);
      } else if (source.nulledBy != null && type.equals("TOK_TABREF")) {
        ASTNode last = lastChild(source.node);
        ASTNode alias = last.getChildCount() == 0 ? last : lastChild(child(source.node, 0));
        nullSupplying.put(Syntax.name(alias), source.nulledBy);
        tables.put(Syntax.name(alias), Syntax.name(lastChild(child(source.node, 0))));
      }
    }
  }

  static List<OuterJoinFilter> filters(ASTNode query) {
    List<OuterJoinFilter> filters = new ArrayList<>();
    Syntax.find(query, "TOK_FROM")
        .map(OuterJoins::new)
        .filter(joins -> !joins.nullSupplying.isEmpty())
        .ifPresent(
            joins -> {
              for (ASTNode insert : Syntax.children(query)) {
                Syntax.find(insert, "TOK_WHERE")
                    .ifPresent(where -> filters.addAll(joins.filtersIn(child(where, 0))));
              }
            });
    return filters;
  }

  private List<OuterJoinFilter> filtersIn(ASTNode where) {
    List<OuterJoinFilter> filters = new ArrayList<>();
    for (ASTNode conjunct : Syntax.flatten(where, node -> is(node, "AND"))) {
      Condition condition = new Condition(conjunct);
      condition
          .firstColumns()
          .forEach(
              (alias, column) -> {
                JoinType join = nullSupplying.get(alias);
                if (alias.startsWith(Condition.BARE)
                    && !hasUsing
                    && condition.rejectsNullsOf(alias)) {
                  filters.addAll(inEachTable(column));
                } else if (join != null && condition.rejectsNullsOf(alias)) {
                  filters.add(OuterJoinFilter.of(alias, column, join, REJECTS_NULLS));
                } else if (join != null && condition.toleratesNulls()) {
                  filters.add(OuterJoinFilter.of(alias, column, join, TOLERATES_NULLS));
                }
              });
    }
    // Once one condition has made the join inner, nothing holds the others back.
    Set<String> inner =
        filters.stream()
            .filter(filter -> filter.kind() == REJECTS_NULLS && !filter.supposedTable().isPresent())
            .map(OuterJoinFilter::alias)
            .collect(toSet());
    filters.removeIf(filter -> filter.kind() == TOLERATES_NULLS && inner.contains(filter.alias()));
    return filters;
  }

  private List<OuterJoinFilter> inEachTable(String column) {
    return tables.entrySet().stream()
        .map(
            table ->
                OuterJoinFilter.ifColumnOf(
                    table.getValue(),
                    table.getKey(),
                    column,
                    requireNonNull(nullSupplying.get(table.getKey()))))
        .collect(toList());
  }

  /** A part of the FROM clause, and the nearest join above it that supplies nulls for it. */
  private static final class Source {
    final ASTNode node;
    final @Nullable JoinType nulledBy;

    Source(ASTNode node, @Nullable JoinType nulledBy) {
      this.node = node;
      this.nulledBy = nulledBy;
    }

    Source side(int index, String type, String nullingType, JoinType nullingJoin) {
      if (type.equals("TOK_FULLOUTERJOIN")) {
        return new Source(child(node, index), JoinType.FULL);
      }
      return new Source(child(node, index), type.equals(nullingType) ? nullingJoin : nulledBy);
    }
  }
}
