package io.hivescout.forecast.flow;

import io.hivescout.plan.Expr;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** What functions do to the width and variety of values. */
final class Functions {
  private static final double DAYS_IN_YEAR = 365;
  private static final Map<String, Double> FEW_RESULTS = fewResults();

  private Functions() {}

  private static Map<String, Double> fewResults() {
    Map<String, Double> results = new HashMap<>();
    results.put("quarter", 4.0);
    results.put("dayofweek", 7.0);
    results.put("month", 12.0);
    results.put("hour", 24.0);
    results.put("day", 31.0);
    results.put("dayofmonth", 31.0);
    results.put("weekofyear", 53.0);
    results.put("minute", 60.0);
    results.put("second", 60.0);
    return results;
  }

  static double digits(double number) {
    return Math.floor(Math.log10(Math.max(1, Math.abs(number)))) + 1;
  }

  static Values result(Expr call, List<Values> arguments) {
    ValueType type = ValueType.of(call.type());
    Values.Builder result = Values.of(call.type());
    if (type == ValueType.BOOLEAN || arguments.isEmpty() || !call.repeatable()) {
      return result.build();
    }
    Values first = arguments.get(0);
    double distinct = arguments.stream().mapToDouble(Values::distinct).reduce(1, (a, b) -> a * b);
    double last = call.arguments().get(arguments.size() - 1).measure();
    result
        .distinct(distinct)
        .domain(arguments.stream().mapToDouble(Values::domain).min().orElse(first.domain()))
        .clustered(arguments.stream().allMatch(Values::clustered));
    if (type.variesFreely()) {
      result.width(arguments.stream().mapToDouble(Values::width).max().orElse(first.width()));
    }
    switch (call.name()) {
      case "cast":
        result.nullShare(first.nullShare());
        return (type.variesFreely() ? result : result.min(first.min()).max(first.max())).build();
      case "%":
      case "pmod":
        return last > 0
            ? result
                .distinct(atMost(distinct, last))
                .min(0)
                .max(last - 1)
                .width(digits(last - 1))
                .build()
            : result.build();
      case "concat":
      case "concat_ws":
        return result.width(arguments.stream().mapToDouble(Values::width).sum()).build();
      case "substr":
      case "substring":
        return (arguments.size() == 3 && last >= 0
                ? result.width(Math.min(last, first.width()))
                : result)
            .build();
      case "repeat":
        return (last >= 0 ? result.width(last * first.width()) : result).build();
      case "lpad":
      case "rpad":
        double length = call.arguments().get(1).measure();
        return (length >= 0 ? result.width(length) : result).build();
      case "year":
        double years = Math.ceil((first.max() - first.min()) / DAYS_IN_YEAR) + 1;
        return result
            .distinct(first.type() == ValueType.DATE && years > 0 ? years : atMost(distinct, 10))
            .width(4)
            .build();
      case "if":
      case "when":
      case "case":
        return result.distinct(branches(call, arguments)).build();
      default:
        Double few = FEW_RESULTS.get(call.name());
        return (few == null ? result : result.distinct(atMost(distinct, few)).width(2)).build();
    }
  }

  private static double branches(Expr call, List<Values> arguments) {
    return IntStream.range(0, arguments.size())
        .filter(i -> call.arguments().get(i).type().equals(call.type()))
        .mapToDouble(i -> arguments.get(i).distinct())
        .sum();
  }

  /** The result of an aggregate over groups of so many rows. Vectorised plans lack its type. */
  static Values aggregate(Expr call, List<Values> arguments, double rowsPerGroup, Lean lean) {
    Values.Builder result = Values.of(call.type());
    double width = arguments.isEmpty() ? 1 : arguments.get(0).width();
    String name = call.name();
    if (name.equals("count")) {
      result.width(digits(rowsPerGroup));
    } else if (name.equals("min") || name.equals("max")) {
      result.type(arguments.get(0).type()).width(width);
    } else if (name.equals("sum")) {
      result.width(width + digits(rowsPerGroup) - 1);
    } else if (name.startsWith("collect_") || name.startsWith("percentile")) {
      result
          .type(ValueType.COMPLEX)
          .width(
              (width + 1)
                  * Math.pow(rowsPerGroup, name.equals("collect_list") ? 1 : lean.pick(0, 0.7, 1)));
    } else if (name.startsWith("compute_") || name.contains("bloom")) {
      result
          .type(ValueType.COMPLEX)
          .width(Math.min(lean.pick(30, 500, 1200), 30 + 3 * rowsPerGroup));
    } else if (ValueType.of(call.type()) == ValueType.COMPLEX) {
      result.width(16);
    }
    return result.build();
  }

  private static double atMost(double distinct, double limit) {
    return Double.isNaN(distinct) ? limit : Math.min(distinct, limit);
  }
}
