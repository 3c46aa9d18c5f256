package io.hivescout.sandbox.accuracy;

import io.hivescout.sandbox.Engine;
import java.util.OptionalInt;

/**
 * One forecast count beside the truth.
 *
 * @param runs {@code always}, {@code likely} or {@code unlikely}, as forecast
 * @param first whether all that its stage reads existed beforehand
 * @param truth empty for a map or reduce step that did not run
 */
record Comparison(
    Trial trial,
    String place,
    Kind kind,
    String runs,
    boolean first,
    Claim claim,
    OptionalInt truth) {
  /** What is counted. */
  enum Kind {
    MAP,
    REDUCE,
    MERGE,
    FILES
  }

  boolean on(Engine engine) {
    return trial.platform().engine() == engine;
  }

  /** Not a merge, and not a count of files. */
  boolean isVertex() {
    return kind == Kind.MAP || kind == Kind.REDUCE;
  }

  /** A branch that Hive did not take has no count to compare. */
  boolean isBranchNotTaken() {
    return truth.isEmpty() && !runs.equals("always");
  }

  boolean isModelled() {
    return !trial.scenario().is("unmodelled");
  }

  boolean isEqual() {
    return isOffByAtMost(0);
  }

  boolean isInRange() {
    return isComparable() && claim.low() <= real() && real() <= claim.high();
  }

  boolean isWithinTwofold() {
    return isComparable() && claim.value() <= 2L * real() && real() <= 2 * claim.value();
  }

  boolean isWithinATenthOrOne() {
    return isOffByAtMost(Math.max(1, real() / 10));
  }

  boolean isOffByAtMost(int tasks) {
    return isComparable() && Math.abs(claim.value() - real()) <= tasks;
  }

  boolean ranAsForecast() {
    boolean ran = kind == Kind.MERGE ? real() > 0 : truth.isPresent();
    return !claim.equals(Claim.ABSENT) && ran != runs.equals("unlikely");
  }

  private boolean isComparable() {
    return claim.hasNumbers() && truth.isPresent();
  }

  private int real() {
    return truth.orElse(0);
  }

  @Override
  public String toString() {
    return "%s %s: %s; forecast %s%s"
        .formatted(
            trial,
            place,
            truth.isPresent() ? "really " + real() : "did not run",
            runs.equals("always") ? "" : runs + ", ",
            claim);
  }
}
