package io.hivescout.hive;

import static java.util.Collections.singletonList;
import static java.util.stream.Collectors.toList;

import io.hivescout.plan.Expr;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.hadoop.hive.ql.exec.FunctionRegistry;
import org.apache.hadoop.hive.ql.plan.ExprNodeColumnDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeConstantDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeDesc;
import org.apache.hadoop.hive.ql.plan.ExprNodeGenericFuncDesc;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDF;
import org.apache.hadoop.hive.ql.udf.generic.GenericUDFBridge;
import org.jspecify.annotations.Nullable;

/** Translates Hive's expressions. */
final class Expressions {
  private static final Map<String, String> NAMES = names();

  private Expressions() {}

  private static Map<String, String> names() {
    Map<String, String> names = new HashMap<>();
    String[] pairs = {
      "opand and",
      "opor or",
      "opnot not",
      "opnull isnull",
      "opnotnull isnotnull",
      "opequal =",
      "opequalns =",
      "opnotequal <>",
      "oplessthan <",
      "opequalorlessthan <",
      "opgreaterthan >",
      "opequalorgreaterthan >",
      "opmod %",
      "posmod pmod",
      "regexp rlike",
      "inbloomfilter runtime",
      "concatws concat_ws"
    };
    for (String pair : pairs) {
      names.put(pair.substring(0, pair.indexOf(' ')), pair.substring(pair.indexOf(' ') + 1));
    }
    return names;
  }

  static List<Expr> of(@Nullable List<ExprNodeDesc> nodes) {
    return Compat.orNone(nodes).stream().map(Expressions::of).collect(toList());
  }

  /** Pairs expressions with the names that start at an offset, as far as there are names. */
  static Map<String, Expr> named(
      List<Expr> expressions, List<String> names, int offset, String prefix) {
    Map<String, Expr> named = new LinkedHashMap<>();
    for (int i = 0; i < expressions.size() && offset + i < names.size(); i++) {
      named.put(prefix + names.get(offset + i), expressions.get(i));
    }
    return named;
  }

  static Expr of(ExprNodeDesc node) {
    String type = node.getTypeInfo() == null ? "string" : node.getTypeString();
    if (node instanceof ExprNodeColumnDesc) {
      return Expr.column(((ExprNodeColumnDesc) node).getColumn(), type);
    }
    if (node instanceof ExprNodeConstantDesc) {
      return Expr.constant(type, measure(((ExprNodeConstantDesc) node).getValue(), type));
    }
    List<Expr> arguments = of(node.getChildren());
    if (!(node instanceof ExprNodeGenericFuncDesc)) {
      return Expr.call(
          node.getClass().getSimpleName().contains("Dynamic") ? "runtime" : "field",
          type,
          arguments,
          true);
    }
    GenericUDF function = ((ExprNodeGenericFuncDesc) node).getGenericUDF();
    boolean pure =
        FunctionRegistry.isDeterministic(function) && !FunctionRegistry.isStateful(function);
    String name = name(function);
    if (type.equals("boolean")
        && arguments.stream()
            .anyMatch(argument -> isRuntimeValue(argument) && !argument.type().equals("boolean"))) {
      return Expr.call("runtime", type, arguments, pure);
    }
    if (name.equals("between")) {
      Expr between = Expr.call(name, type, arguments.subList(1, arguments.size()), pure);
      return arguments.get(0).measure() > 0
          ? Expr.call("not", type, singletonList(between), true)
          : between;
    }
    return Expr.call(name, type, arguments, pure);
  }

  /** A value that another Tez vertex computes. */
  private static boolean isRuntimeValue(Expr expr) {
    return expr.kind() == Expr.Kind.CALL && expr.name().equals("runtime");
  }

  private static String name(GenericUDF function) {
    String className =
        function instanceof GenericUDFBridge
            ? ((GenericUDFBridge) function).getUdfClassName()
            : function.getClass().getName();
    String simple = className.substring(className.lastIndexOf('.') + 1);
    String name = simple.substring(simple.indexOf("UDF") < 0 ? 0 : simple.indexOf("UDF") + 3);
    if (name.startsWith("To") && !name.startsWith("ToUn") && !name.startsWith("ToUtc")) {
      return "cast";
    }
    String lower = name.toLowerCase(Locale.ROOT);
    return NAMES.getOrDefault(lower, lower);
  }

  private static double measure(@Nullable Object value, String type) {
    if (value == null) {
      return Double.NaN;
    }
    if (value instanceof Number) {
      return ((Number) value).doubleValue();
    }
    if (value instanceof Boolean) {
      return (Boolean) value ? 1 : 0;
    }
    String text = value.toString();
    try {
      if (type.equals("date")) {
        return (double) LocalDate.parse(text).toEpochDay();
      }
      return type.startsWith("decimal") ? Double.parseDouble(text) : text.length();
    } catch (DateTimeParseException | NumberFormatException e) {
      return text.length();
    }
  }
}
