package io.hivescout.forecast.flow;

import static java.util.Collections.singletonList;
import static java.util.stream.Collectors.toList;

import io.hivescout.plan.Expr;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The share of rows that a predicate keeps. */
final class Selectivity {
  private final Volume input;
  private final Lean lean;

  Selectivity(Volume input, Lean lean) {
    this.input = input;
    this.lean = lean;
  }

  double of(Expr predicate) {
    return Math.max(0, Math.min(1, unclamped(predicate)));
  }

  /** The input's columns, narrowed by the predicate's equalities and lists. */
  Map<String, Values> columnsAfter(Expr predicate) {
    Map<String, Values> columns = new LinkedHashMap<>(input.columns());
    for (Expr term : conjuncts(predicate)) {
      List<Expr> arguments = term.arguments();
      if (arguments.isEmpty() || arguments.get(0).kind() != Expr.Kind.COLUMN) {
        continue;
      }
      boolean listsValues =
          (term.name().equals("=") || term.name().equals("in"))
              && arguments.stream().skip(1).allMatch(Expr::isConstant);
      if (listsValues || term.name().equals("isnotnull")) {
        columns.computeIfPresent(
            arguments.get(0).name(),
            (name, values) ->
                values.toBuilder()
                    .nullShare(0)
                    .distinct(listsValues ? arguments.size() - 1 : values.distinct())
                    .build());
      }
    }
    return columns;
  }

  private double unclamped(Expr predicate) {
    List<Expr> arguments = predicate.arguments();
    if (predicate.isConstant()) {
      return predicate.measure() > 0 ? 1 : 0;
    }
    switch (predicate.kind() == Expr.Kind.CALL ? predicate.name() : "") {
      case "and":
        return all(conjuncts(predicate));
      case "or":
        return 1 - arguments.stream().mapToDouble(term -> 1 - of(term)).reduce(1, (a, b) -> a * b);
      case "not":
        return 1 - opposite().of(arguments.get(0));
      case "isnull":
        return nullShare(arguments.get(0));
      case "isnotnull":
        return 1 - opposite().nullShare(arguments.get(0));
      case "=":
        return matching(input.evaluate(arguments), 1);
      case "<>":
        return 1 - opposite().matching(input.evaluate(arguments), 1);
      case "in":
        return matching(input.evaluate(arguments.subList(0, 1)), arguments.size() - 1);
      case "<":
      case ">":
      case "between":
        return all(singletonList(predicate));
      case "like":
      case "rlike":
        return lean.pick(0.002, 0.1, 1);
      case "runtime":
        return 1;
      default:
        return lean.pick(0.01, 0.5, 1);
    }
  }

  private Selectivity opposite() {
    return new Selectivity(input, lean.opposite());
  }

  private static List<Expr> conjuncts(Expr predicate) {
    return predicate.kind() == Expr.Kind.CALL && predicate.name().equals("and")
        ? predicate.arguments().stream().flatMap(term -> conjuncts(term).stream()).collect(toList())
        : singletonList(predicate);
  }

  /** Bounds on one value make one interval. Terms are independent, except under the high lean. */
  private double all(List<Expr> terms) {
    Map<Expr, Interval> intervals = new LinkedHashMap<>();
    List<Double> shares = new ArrayList<>();
    for (Expr term : terms) {
      List<Expr> arguments = term.arguments();
      boolean below = term.name().equals("<");
      if (term.name().equals("between") && arguments.size() == 3) {
        intervals
            .computeIfAbsent(arguments.get(0), value -> new Interval())
            .from(arguments.get(1))
            .to(arguments.get(2));
      } else if ((below || term.name().equals(">")) && arguments.size() == 2) {
        boolean flipped = arguments.get(0).isConstant();
        Interval interval =
            intervals.computeIfAbsent(arguments.get(flipped ? 1 : 0), value -> new Interval());
        Expr bound = arguments.get(flipped ? 0 : 1);
        Interval unused = below != flipped ? interval.to(bound) : interval.from(bound);
      } else {
        shares.add(of(term));
      }
    }
    intervals.forEach((value, interval) -> shares.add(interval.shareOf(input.evaluate(value))));
    Collections.sort(shares);
    double share = 1;
    for (int i = 0; i < shares.size(); i++) {
      share *= lean == Lean.HIGH && i > 0 ? Math.sqrt(shares.get(i)) : shares.get(i);
    }
    return share;
  }

  private double nullShare(Expr value) {
    double share = input.evaluate(value).nullShare();
    return Double.isNaN(share) ? lean.pick(0, 0.01, 0.2) : share;
  }

  private double matching(List<Values> operands, int candidates) {
    double distinct = operands.stream().mapToDouble(Values::distinct).reduce(1, Math::max);
    double share = Double.isNaN(distinct) ? lean.pick(0.0001, 0.1, 0.6) : lean.spread(2) / distinct;
    return Math.min(1, share * candidates);
  }

  private final class Interval {
    private double from = Double.NEGATIVE_INFINITY;
    private double to = Double.POSITIVE_INFINITY;
    private int bounds;

    Interval from(Expr bound) {
      from = Math.max(from, input.evaluate(bound).min());
      bounds++;
      return this;
    }

    Interval to(Expr bound) {
      to = Math.min(to, input.evaluate(bound).max());
      bounds++;
      return this;
    }

    /** Values are taken to be spread evenly between their least and greatest. */
    double shareOf(Values values) {
      double span = values.max() - values.min();
      double share = (Math.min(to, values.max()) - Math.max(from, values.min())) / span;
      if (!(span > 0) || Double.isNaN(share)) {
        return bounds > 1 ? lean.pick(0.002, 0.2, 1) : lean.pick(0.01, 0.5, 1);
      }
      double kept =
          Math.max(0, share)
              + (share < 0 || !values.isCounted() ? 0 : 1 / Math.max(1, values.distinct()));
      return Math.min(1, kept + Math.min(kept, Math.max(0, 1 - kept)) * lean.pick(-0.5, 0, 1));
    }
  }
}
