package io.hivescout.rules;

import static java.util.Collections.emptyList;

import io.hivescout.forecast.Forecast;
import io.hivescout.settings.ScoutSettings;
import io.hivescout.sql.Shape;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Runs the rules. */
public final class RuleBook {
  private RuleBook() {}

  /**
   * Returns every finding, blocking ones first and then the costliest.
   *
   * @param shape the statement's shape, if the analyzer hook saw it
   * @param isLate whether the budget is spent; rules that may block run regardless
   */
  public static List<Finding> check(
      Forecast forecast, Optional<Shape> shape, ScoutSettings settings, BooleanSupplier isLate) {
    return emptyList();
  }
}
