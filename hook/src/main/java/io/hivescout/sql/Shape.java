package io.hivescout.sql;

import static java.util.Collections.unmodifiableList;
import static java.util.stream.Collectors.toList;

import java.util.List;
import java.util.function.BiPredicate;
import org.apache.hadoop.hive.ql.parse.ASTNode;

/** Facts about how a statement is written. They hold names, but no literal and no tree node. */
public final class Shape {
  private final List<RepeatedCte> repeatedCtes;
  private final List<OuterJoinFilter> outerJoinFilters;
  private final boolean writesUnorderedRows;

  private Shape(
      List<RepeatedCte> repeatedCtes,
      List<OuterJoinFilter> outerJoinFilters,
      boolean writesUnorderedRows) {
    this.writesUnorderedRows = writesUnorderedRows;
    this.repeatedCtes = unmodifiableList(repeatedCtes);
    this.outerJoinFilters = unmodifiableList(outerJoinFilters);
  }

  /** Reads a tree as the parser left it: analysis rewrites it. Views are not looked into. */
  public static Shape of(ASTNode root) {
    Blocks blocks = new Blocks(root);
    return new Shape(
        blocks.repeatedCtes(),
        blocks.queries().stream()
            .flatMap(query -> OuterJoins.filters(query).stream())
            .distinct()
            .collect(toList()),
        Writes.areUnordered(root));
  }

  /** Whether it stores a query's rows with neither a sort nor a union anywhere in its text. */
  public boolean writesUnorderedRows() {
    return writesUnorderedRows;
  }

  /** The WITH clauses that are computed more than once, each before those that it reads. */
  public List<RepeatedCte> repeatedCtes() {
    return repeatedCtes;
  }

  /**
   * The WHERE conditions on the null-supplying side of an outer join.
   *
   * @param hasColumn whether a table, named without its database, has a column
   */
  public List<OuterJoinFilter> outerJoinFilters(BiPredicate<String, String> hasColumn) {
    return outerJoinFilters.stream()
        .filter(
            filter ->
                filter
                    .supposedTable()
                    .map(table -> hasColumn.test(table, filter.column()))
                    .orElse(true))
        .collect(toList());
  }
}
