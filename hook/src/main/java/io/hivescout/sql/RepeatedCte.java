package io.hivescout.sql;

import java.util.EnumSet;
import java.util.Set;

/**
 * A WITH clause that Hive computes more than once unless it is materialised. What it holds includes
 * what the WITH clauses that it reads hold.
 */
public final class RepeatedCte {
  private final String name;
  private final int computations;
  private final int references;
  private final int referencesBeforeHive4;
  private final boolean fullyAggregated;
  private final Set<Trait> traits;

  RepeatedCte(Block block) {
    this.name = Words.printable(block.name);
    this.computations = block.computations;
    this.references = block.references;
    this.referencesBeforeHive4 = block.referencesBeforeHive4;
    this.fullyAggregated = Trait.isFullyAggregated(block.body);
    this.traits = EnumSet.copyOf(block.traits);
  }

  /** In lower case. */
  public String name() {
    return name;
  }

  /** How often it is computed, counting each use of a WITH clause that reads it. */
  public int computations() {
    return computations;
  }

  /** The count that Hive 4 compares with {@code hive.optimize.cte.materialize.threshold}. */
  public int references() {
    return references;
  }

  /** The same count on Hive 2.3 and 3.1, which overlook IN, EXISTS and scalar subqueries. */
  public int referencesBeforeHive4() {
    return referencesBeforeHive4;
  }

  public boolean hasJoin() {
    return traits.contains(Trait.JOIN);
  }

  /** Whether it has GROUP BY, DISTINCT, a window or a built-in aggregate function. */
  public boolean hasAggregate() {
    return traits.contains(Trait.AGGREGATE);
  }

  /**
   * Whether it selects nothing but built-in aggregates, not even a grouping key, as {@code
   * hive.optimize.cte.materialize.full.aggregate.only} demands.
   */
  public boolean isFullyAggregated() {
    return fullyAggregated;
  }

  /** Whether it calls a built-in function such as {@code rand}, or runs a script. */
  public boolean isNonDeterministic() {
    return traits.contains(Trait.NON_DETERMINISTIC);
  }

  public boolean hasLimit() {
    return traits.contains(Trait.LIMIT);
  }

  @Override
  public String toString() {
    return name + " x" + computations;
  }
}
