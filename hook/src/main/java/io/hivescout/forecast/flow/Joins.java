package io.hivescout.forecast.flow;

import io.hivescout.plan.Format;
import io.hivescout.plan.Join;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The rows that leave a join. */
final class Joins {
  private Joins() {}

  static Volume of(Join join, List<Volume> inputs, Lean lean) {
    Map<String, Values> columns = new LinkedHashMap<>();
    Map<Format, Double> compression = new HashMap<>();
    List<Values> firstKeys = inputs.get(0).evaluate(join.sides().get(0).keys());
    double rows = inputs.get(0).rows();
    for (int i = 0; i < inputs.size(); i++) {
      Volume input = inputs.get(i);
      Join.Side side = join.sides().get(i);
      columns.putAll(input.evaluate(side.outputs()));
      input.compression().forEach(compression::putIfAbsent);
      if (i > 0) {
        rows = join(side.type(), rows, input.rows(), firstKeys, input.evaluate(side.keys()), lean);
      }
    }
    return new Volume(rows, columns, compression, Double.NaN);
  }

  private static double join(
      Join.Type type,
      double left,
      double right,
      List<Values> leftKeys,
      List<Values> rightKeys,
      Lean lean) {
    double values = keyValues(leftKeys, rightKeys, left, right);
    boolean counted =
        Stream.concat(leftKeys.stream(), rightKeys.stream()).allMatch(Values::isCounted);
    double doubt =
        leftKeys.isEmpty() ? 1 : counted ? lean.pick(0.6, 1, 1.3) : lean.pick(0.2, 1, 1.5);
    double inner = left * right / values * doubt;
    double matched = Math.min(1, Keys.occupied(values, right) / values * doubt);
    switch (type) {
      case LEFT:
        return Math.max(inner, left);
      case RIGHT:
        return Math.max(inner, right);
      case FULL:
        return Math.max(inner, lean == Lean.HIGH ? left + right : Math.max(left, right));
      case SEMI:
        return left * matched;
      case ANTI:
        return left * lean.pick(0, Math.max(0.1, 1 - matched), 1);
      default:
        return inner;
    }
  }

  /**
   * How many values the keys range over. Uncounted, the key is taken to be unique in the smaller of
   * the tables that it comes from, as a foreign key's target is.
   */
  private static double keyValues(
      List<Values> leftKeys, List<Values> rightKeys, double left, double right) {
    double counted = 1;
    double smallestTable = 0;
    for (int i = 0; i < Math.min(leftKeys.size(), rightKeys.size()); i++) {
      Values a = leftKeys.get(i);
      Values b = rightKeys.get(i);
      double table = Math.min(a.domain(), b.domain());
      table = Double.isInfinite(table) ? Math.min(left, right) : table;
      double distinct = Math.max(a.distinct(), b.distinct());
      counted *= Double.isNaN(distinct) ? table : distinct;
      smallestTable =
          Math.max(smallestTable, Double.isNaN(distinct) ? table : Math.max(table, distinct));
    }
    return Math.max(1, leftKeys.size() > 1 ? Math.min(counted, smallestTable) : counted);
  }
}
