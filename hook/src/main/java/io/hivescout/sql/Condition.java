package io.hivescout.sql;

import static io.hivescout.sql.Syntax.child;
import static io.hivescout.sql.Syntax.function;
import static io.hivescout.sql.Syntax.is;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.apache.hadoop.hive.ql.parse.ASTNode;

/** One conjunct of a WHERE clause, and what it makes of a row whose one side is all nulls. */
final class Condition {
  /** No name in lower case starts so. */
  static final String BARE = "BARE ";

  /** Operators and built-in functions that give null if any argument is null. */
  private static final Set<String> STRICT =
      Words.setOf(
          "= == <> != < <= > >= + - * / % & | ^ ~ . [ DIV LIKE RLIKE REGEXP"
              + " like rlike regexp lower upper lcase ucase trim ltrim rtrim"
              + " length substr substring concat || instr abs round floor ceil to_date year month"
              + " day hour datediff date_add date_sub date_format from_unixtime regexp_extract"
              + " regexp_replace get_json_object");

  private static final Set<String> NULL_TESTS = Words.setOf("isnull isnotnull");
  private static final Set<String> NULL_AWARE =
      Words.setOf("isnull isnotnull isnottrue isnotfalse coalesce nvl <=>");

  /** Anything nested deeper is taken to have any value. Chains of AND or OR count as one level. */
  private static final int MAX_DEPTH = 50;

  private final ASTNode root;
  private final Map<String, String> firstColumns = new LinkedHashMap<>();

  Condition(ASTNode root) {
    this.root = root;
    for (ASTNode column : columns(root)) {
      firstColumns.putIfAbsent(qualifier(column), Syntax.name(Syntax.lastChild(column)));
    }
  }

  /**
   * For each table that qualifies a column here, the first such column. One with no qualifier
   * counts as a table of its own, whose name starts with {@link #BARE}.
   */
  Map<String, String> firstColumns() {
    return firstColumns;
  }

  /** Whether it is certain not to be true when all the table's columns are null. */
  boolean rejectsNullsOf(String alias) {
    return cannotBe(true, root, alias, 0);
  }

  /**
   * Whether it would filter one table before the join, but for its own handling of nulls. Bare null
   * tests are the anti-join idiom, and a comparison of two tables has to wait in any case.
   */
  boolean toleratesNulls() {
    return firstColumns.size() == 1
        && !Syntax.flatten(root, Condition::isConnective).stream()
            .allMatch(node -> NULL_TESTS.contains(function(node)))
        && Syntax.flatten(root, node -> !isNullAware(node) && !is(node, "TOK_QUERY")).stream()
            .anyMatch(node -> !columns(node).isEmpty());
  }

  private static boolean cannotBe(boolean value, ASTNode node, String alias, int depth) {
    if (depth > MAX_DEPTH) {
      return false;
    }
    String operator = operator(node);
    switch (operator) {
      case "NOT":
      case "!":
        return cannotBe(!value, child(node, 0), alias, depth + 1);
      case "AND":
      case "OR":
        List<ASTNode> terms = Syntax.flatten(node, term -> is(term, operator));
        return value == operator.equals("AND")
            ? terms.stream().anyMatch(term -> cannotBe(value, term, alias, depth + 1))
            : terms.stream().allMatch(term -> cannotBe(value, term, alias, depth + 1));
      case "isnull":
      case "isnottrue":
      case "isnotfalse":
        return !value && isNull(child(node, 1), alias, depth);
      case "isnotnull":
      case "istrue":
      case "isfalse":
        return value && isNull(child(node, 1), alias, depth);
      case "in":
        return isNull(child(node, 1), alias, depth);
      case "between":
        // The arguments are a negation flag, the value and the bounds. One bound can make it false.
        boolean inRange = value == Syntax.name(child(node, 1)).equals("kw_false");
        return Syntax.children(node).subList(2, inRange ? 5 : 3).stream()
            .anyMatch(argument -> isNull(argument, alias, depth));
      case "TOK_SUBQUERY_EXPR":
        // Null is in no subquery, but NOT IN is true of an empty one.
        return value
            && node.getChildCount() == 3
            && Syntax.name(child(child(node, 0), 0)).endsWith("in")
            && isNull(child(node, 2), alias, depth);
      default:
        return isNull(node, alias, depth);
    }
  }

  private static boolean isNull(ASTNode node, String alias, int depth) {
    if (isColumn(node)) {
      return qualifier(node).equals(alias);
    }
    String operator = operator(node);
    boolean isCast = operator.startsWith("tok_");
    return depth <= MAX_DEPTH
        && (isCast || STRICT.contains(operator))
        && Syntax.children(node).stream().anyMatch(child -> isNull(child, alias, depth + 1));
  }

  private static String operator(ASTNode node) {
    String function = function(node);
    return function.isEmpty() ? Syntax.type(node) : function;
  }

  private static boolean isConnective(ASTNode node) {
    return is(node, "AND") || is(node, "OR") || is(node, "NOT") || is(node, "!");
  }

  private static boolean isNullAware(ASTNode node) {
    return NULL_AWARE.contains(operator(node));
  }

  /** The columns, leaving out subqueries, where a name may mean another table. */
  private static List<ASTNode> columns(ASTNode expression) {
    List<ASTNode> found =
        Syntax.flatten(expression, node -> !isColumn(node) && !is(node, "TOK_QUERY"));
    found.removeIf(node -> !isColumn(node));
    return found;
  }

  private static boolean isColumn(ASTNode node) {
    return is(is(node, ".") ? child(node, 0) : node, "TOK_TABLE_OR_COL");
  }

  private static String qualifier(ASTNode column) {
    return is(column, ".")
        ? Syntax.name(child(child(column, 0), 0))
        : BARE + Syntax.name(child(column, 0));
  }
}
