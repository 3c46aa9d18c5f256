package io.hivescout.forecast.flow;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;

/** The combinations of values that a set of columns takes. */
final class Keys {
  private final List<Values> columns;
  private final Lean lean;

  Keys(List<Values> columns, Lean lean) {
    this.columns = columns;
    this.lean = lean;
  }

  boolean areCounted() {
    return columns.stream().allMatch(Values::isCounted);
  }

  boolean areClustered() {
    return columns.stream().allMatch(Values::clustered);
  }

  /** How many combinations turn up among so many rows. */
  double among(double rows) {
    double possible = possible();
    if (lean == Lean.HIGH || possible <= 1) {
      return Math.min(rows, possible);
    }
    double table = columns.get(0).domain();
    if (columns.size() == 1 && areCounted() && !Double.isInfinite(table)) {
      // Rows are drawn from their table without being put back, so all of them hold every value.
      return Math.min(
          rows, -possible * Math.expm1(table / possible * Math.log1p(-Math.min(1, rows / table))));
    }
    return Math.min(rows, occupied(possible, rows));
  }

  /** The bins that are not empty after throwing so many balls at random. */
  static double occupied(double bins, double balls) {
    return Double.isInfinite(bins)
        ? balls
        : bins <= 1 ? Math.min(1, balls) : -bins * Math.expm1(balls * Math.log1p(-1 / bins));
  }

  /** Columns from one table make no more combinations than it has rows. */
  private double possible() {
    Map<Double, Double> byTable = new HashMap<>();
    for (Values column : columns) {
      byTable.merge(
          column.domain(), distinct(column), lean == Lean.LOW ? Math::max : (a, b) -> a * b);
    }
    DoubleStream counts =
        byTable.entrySet().stream()
            .mapToDouble(table -> Math.max(1, Math.min(table.getKey(), table.getValue())));
    return counts.reduce(1, lean == Lean.LOW ? Math::max : (a, b) -> a * b);
  }

  /** Uncounted, a column may be a flag or a key: the middle is taken on a scale of ratios. */
  private double distinct(Values column) {
    if (column.isCounted()) {
      return column.distinct() + (column.nullShare() > 0 && column.nullShare() < 1 ? 1 : 0);
    }
    double rows = column.domain();
    return lean.pick(1, Double.isInfinite(rows) ? 1000 : Math.pow(rows, 2.0 / 3), rows);
  }
}
