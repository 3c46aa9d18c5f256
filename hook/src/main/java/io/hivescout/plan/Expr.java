package io.hivescout.plan;

import static java.util.Collections.emptyList;
import static java.util.stream.Collectors.toList;

import com.google.auto.value.AutoValue;
import java.util.List;

/** An expression over an operator's input. */
@AutoValue
public abstract class Expr {
  /** The forms of an expression. */
  public enum Kind {
    COLUMN,
    CONSTANT,
    CALL
  }

  public static Expr column(String name, String type) {
    return new AutoValue_Expr(Kind.COLUMN, name, type, emptyList(), Double.NaN, true);
  }

  public static List<Expr> references(List<Column> columns) {
    return columns.stream().map(column -> column(column.name(), column.type())).collect(toList());
  }

  /**
   * A literal, of which only a measure is kept: a number's value, a date's day or a string's
   * length. NULL has NaN.
   */
  public static Expr constant(String type, double measure) {
    return new AutoValue_Expr(Kind.CONSTANT, "", type, emptyList(), measure, true);
  }

  /** A call. {@code pure} is false for a stateful or non-deterministic function. */
  public static Expr call(String function, String type, List<Expr> arguments, boolean pure) {
    boolean repeatable = pure && arguments.stream().allMatch(Expr::repeatable);
    return new AutoValue_Expr(Kind.CALL, function, type, arguments, Double.NaN, repeatable);
  }

  public abstract Kind kind();

  /** The column's name, or the function's in lower case. */
  public abstract String name();

  public abstract String type();

  public abstract List<Expr> arguments();

  public abstract double measure();

  /** Whether the same row always gives the same value, whichever task reads it. */
  public abstract boolean repeatable();

  public final boolean isConstant() {
    return kind() == Kind.CONSTANT;
  }
}
