package io.hivescout.sql;

import com.google.auto.value.AutoValue;
import java.util.Optional;

/** A WHERE condition on a table whose columns an outer join fills with nulls. */
@AutoValue
public abstract class OuterJoinFilter {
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

  static OuterJoinFilter of(String alias, String column, JoinType joinType, Kind kind) {
    return new AutoValue_OuterJoinFilter(
        Words.printable(alias), Words.printable(column), joinType, kind, Optional.empty());
  }

  static OuterJoinFilter ifColumnOf(String table, String alias, String column, JoinType joinType) {
    return new AutoValue_OuterJoinFilter(
        Words.printable(alias),
        Words.printable(column),
        joinType,
        Kind.REJECTS_NULLS,
        Optional.of(table));
  }

  /** The table's alias, or its name if it has none, in lower case. */
  public abstract String alias();

  /** The first of the table's columns in the condition, in lower case. */
  public abstract String column();

  public abstract JoinType joinType();

  public abstract Kind kind();

  /** For a column with no qualifier, the table that must have it for this to hold. */
  abstract Optional<String> supposedTable();

  @Override
  public final String toString() {
    return alias() + "." + column() + " " + joinType() + " " + kind();
  }
}
