package io.hivescout.forecast.flow;

import static java.util.stream.Collectors.toList;

import io.hivescout.plan.Expr;
import io.hivescout.plan.Format;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The rows that leave an operator, under one lean. */
final class Volume {
  private final double rows;
  private final Map<String, Values> columns;
  private final Map<Format, Double> compression;
  private final double textRow;

  /**
   * Describes a set of rows.
   *
   * @param compression text size over stored size, for the formats that the rows were read from
   * @param textRow the length taken for a row of the text table that they came from, else NaN
   */
  Volume(
      double rows, Map<String, Values> columns, Map<Format, Double> compression, double textRow) {
    this.textRow = textRow;
    this.rows = rows;
    this.columns = columns;
    this.compression = compression;
  }

  double rows() {
    return rows;
  }

  Map<String, Values> columns() {
    return columns;
  }

  Map<Format, Double> compression() {
    return compression;
  }

  /** Whether rows of this length are the source's own, so that any error in the length cancels. */
  boolean isCopiedWhole(double rowAsText) {
    return Math.abs(rowAsText - textRow) < 0.01;
  }

  Volume withRows(double rows) {
    return new Volume(rows, columns, compression, textRow);
  }

  Volume withColumns(Map<String, Values> columns) {
    return new Volume(rows, columns, compression, textRow);
  }

  Map<String, Values> evaluate(Map<String, Expr> outputs) {
    Map<String, Values> values = new LinkedHashMap<>();
    outputs.forEach((name, expr) -> values.put(name, evaluate(expr)));
    return values;
  }

  List<Values> evaluate(Collection<Expr> expressions) {
    return expressions.stream().map(this::evaluate).collect(toList());
  }

  Values evaluate(Expr expr) {
    switch (expr.kind()) {
      case COLUMN:
        Values known = columns.get(expr.name());
        return known != null ? known : Values.of(expr.type()).build();
      case CONSTANT:
        return constant(expr);
      default:
        return Functions.result(expr, evaluate(expr.arguments()));
    }
  }

  private static Values constant(Expr expr) {
    boolean isNull = Double.isNaN(expr.measure());
    Values.Builder values =
        Values.of(expr.type()).distinct(1).nullShare(isNull ? 1 : 0).clustered(true);
    ValueType type = ValueType.of(expr.type());
    if (isNull || type == ValueType.STRING) {
      return values.width(isNull ? 2 : expr.measure()).build();
    }
    return values
        .min(expr.measure())
        .max(expr.measure())
        .width(type == ValueType.INTEGER ? Functions.digits(expr.measure()) : type.typicalWidth())
        .build();
  }
}
