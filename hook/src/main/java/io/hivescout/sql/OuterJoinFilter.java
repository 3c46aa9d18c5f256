package io.hivescout.sql;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A WHERE condition on a table whose columns an outer join fills with nulls. */
public final class OuterJoinFilter {
  /** The nearest join that supplies nulls for the table. */
  public enum JoinType {
    LEFT,
    RIGHT,
    FULL
  }

  /** What the condition does about those nulls. */
  public enum Kind {
    /** Drops every unmatched row: a one-sided join becomes inner, and a full one one-sided. */
    REJECTS_NULLS,
    /** Treats nulls specially, as coalesce does, so it has to wait until after the join. */
    TOLERATES_NULLS
  }

  private final String alias;
  private final String column;
  private final JoinType joinType;
  private final Kind kind;

  OuterJoinFilter(String alias, String column, JoinType joinType, Kind kind) {
    this.alias = Words.printable(alias);
    this.column = Words.printable(column);
    this.joinType = joinType;
    this.kind = kind;
  }

  /** The table's alias, or its name if it has none, in lower case. */
  public String alias() {
    return alias;
  }

  /** The first of the table's columns in the condition, in lower case. */
  public String column() {
    return column;
  }

  public JoinType joinType() {
    return joinType;
  }

  public Kind kind() {
    return kind;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof OuterJoinFilter)) {
      return false;
    }
    OuterJoinFilter that = (OuterJoinFilter) other;
    return alias.equals(that.alias)
        && column.equals(that.column)
        && joinType == that.joinType
        && kind == that.kind;
  }

  @Override
  public int hashCode() {
    return Objects.hash(alias, column, joinType, kind);
  }

  @Override
  public String toString() {
    return alias + "." + column + " " + joinType + " " + kind;
  }
}
