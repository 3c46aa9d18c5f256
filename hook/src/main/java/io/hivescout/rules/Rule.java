package io.hivescout.rules;

import java.util.stream.Stream;

/** One kind of trouble. A rule holds no state, and has an entry of its id in docs/rules.md. */
interface Rule {
  String id();

  /** The default of {@code scout.rule.<id>.threshold}; empty for a rule that has none. */
  default String threshold() {
    return "";
  }

  default Action action() {
    return Action.WARN;
  }

  /**
   * False if, given no listing, it goes by the statement's text and the names of settings alone.
   */
  default boolean revealsSize() {
    return true;
  }

  Stream<Finding> check(Inspection inspection);
}
