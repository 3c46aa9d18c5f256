package io.hivescout.plan;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;

/** Traces a column back through a reducer's operators to the shuffle that brought it. */
public final class Lineage {
  private Lineage() {}

  /** The one shuffle that feeds an operator through single-input operators, if there is one. */
  public static Optional<Shuffle> shuffleBefore(Op op) {
    for (Op at = op; at.inputs().size() == 1 && !(at instanceof Scan); ) {
      at = at.inputs().get(0);
      if (at instanceof Shuffle) {
        return Optional.of((Shuffle) at);
      }
    }
    return Optional.empty();
  }

  /** Whether the shuffle before a sink sends all rows of a dynamic partition to one task. */
  public static boolean gathersPartitions(Sink sink) {
    return shuffleBefore(sink)
        .map(Shuffle::partitionKeys)
        .filter(keys -> !keys.isEmpty() && dynamicColumnsBeforeShuffle(sink).containsAll(keys))
        .isPresent();
  }

  static Set<Expr> dynamicColumnsBeforeShuffle(Sink sink) {
    Set<Expr> columns = new HashSet<>();
    for (Column column : sink.dynamicColumns()) {
      beforeShuffle(sink, Expr.column(column.name(), column.type())).ifPresent(columns::add);
    }
    return columns;
  }

  /** An expression over an operator's input, as the senders of that shuffle compute it. */
  public static Optional<Expr> beforeShuffle(Op op, Expr expr) {
    if (expr.kind() != Expr.Kind.COLUMN || op.inputs().size() != 1 || op instanceof Scan) {
      return Optional.empty();
    }
    Op input = op.inputs().get(0);
    if (input instanceof Shuffle) {
      return Optional.ofNullable(((Shuffle) input).outputs().get(expr.name()));
    }
    Expr earlier =
        input instanceof Project
            ? ((Project) input).outputs().get(expr.name())
            : input instanceof Aggregate ? ((Aggregate) input).keys().get(expr.name()) : expr;
    return earlier == null ? Optional.empty() : beforeShuffle(input, earlier);
  }
}
