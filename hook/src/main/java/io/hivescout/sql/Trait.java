package io.hivescout.sql;

import static io.hivescout.sql.Syntax.child;
import static io.hivescout.sql.Syntax.children;

import java.util.Optional;
import java.util.Set;
import org.apache.hadoop.hive.ql.parse.ASTNode;

/** Something in a query that makes it costly to repeat, or lets two runs of it differ. */
enum Trait {
  JOIN(
      "TOK_JOIN TOK_CROSSJOIN TOK_LEFTOUTERJOIN TOK_RIGHTOUTERJOIN TOK_FULLOUTERJOIN"
          + " TOK_LEFTSEMIJOIN TOK_LEFTANTISEMIJOIN TOK_UNIQUEJOIN"),
  AGGREGATE(
      "TOK_GROUPBY TOK_ROLLUP_GROUPBY TOK_CUBE_GROUPBY TOK_GROUPING_SETS TOK_SELECTDI"
          + " TOK_WINDOWSPEC max min sum count avg std stddev stddev_pop stddev_samp variance"
          + " var_pop var_samp covar_pop covar_samp corr regr_slope regr_intercept regr_r2 regr_sxx"
          + " regr_syy regr_sxy regr_avgx regr_avgy regr_count histogram_numeric percentile"
          + " percentile_approx percentile_cont percentile_disc collect_set collect_list ngrams"
          + " context_ngrams approx_distinct row_number rank dense_rank percent_rank cume_dist"
          + " ntile first_value last_value lead lag"),
  NON_DETERMINISTIC("TOK_TRANSFORM rand uuid reflect java_method surrogate_key"),
  LIMIT("TOK_LIMIT");

  @SuppressWarnings("ImmutableEnumChecker") // Words.setOf is unmodifiable.
  private final Set<String> signs;

  Trait(String nodeTypesAndFunctions) {
    signs = Words.setOf(nodeTypesAndFunctions);
  }

  /** Adds the traits of the node itself, not of its children. */
  static void collect(ASTNode node, Set<Trait> traits) {
    String function = Syntax.function(node);
    String sign = function.isEmpty() ? Syntax.type(node) : function;
    for (Trait trait : values()) {
      if (trait.signs.contains(sign)) {
        traits.add(trait);
      }
    }
  }

  /** Mirrors {@code QBParseInfo.isFullyAggregate} of Hive 4. */
  static boolean isFullyAggregated(ASTNode query) {
    Optional<ASTNode> select =
        Syntax.find(query, "TOK_INSERT").map(insert -> child(insert, 1)); // After the destination.
    return select.isPresent()
        && children(select.get()).stream()
            .filter(item -> Syntax.is(item, "TOK_SELEXPR"))
            .allMatch(item -> AGGREGATE.signs.contains(Syntax.function(child(item, 0))));
  }
}
