package io.hivescout.sandbox.accuracy;

import static io.hivescout.sandbox.Engine.MR;
import static io.hivescout.sandbox.Engine.TEZ;

import com.google.common.math.Quantiles;
import io.hivescout.sandbox.accuracy.Comparison.Kind;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** The published measures of accuracy: which counts each is about, and when one of them holds. */
enum Figure {
  FIRST_STAGES_EQUAL("MR first stages equal"),
  FIRST_STAGES_MARKED_EXACT("of them marked exact"),
  TEZ_REDUCERS_EQUAL("Tez reducers equal"),
  TEZ_MAPPERS_EQUAL("Tez mappers equal"),
  IN_RANGE("Steps in range"),
  EXACT_IS_RIGHT("`exact` is right"),
  LATER_STAGES_WITHIN_TWOFOLD("Later MR stages within 2x"),
  BRANCH_TAKEN("Branch right"),
  MERGE_RUNS("Merge runs or not"),
  FILES_IN_RANGE("Files in range"),
  LATER_STAGES_CLOSE("Later stages within 10% or one task"),
  MERGE_TASKS_CLOSE("Merge tasks within one"),
  OUTCOME_EQUAL("Outcome counts equal");

  /** The counts that a figure is about, and those of them for which it does not hold. */
  record Score(int total, List<Comparison> misses) {
    double share() {
      return (double) (total - misses.size()) / total;
    }

    /** Rounds down, so that 100% means no miss. */
    @Override
    public String toString() {
      int held = total - misses.size();
      double percent = Math.floor(1000.0 * held / total) / 10;
      return total == 0 ? "-" : "%s%% (%d/%d)".formatted(percent, held, total);
    }
  }

  private final String title;

  Figure(String title) {
    this.title = title;
  }

  Score score(List<Trial> trials) {
    List<Comparison> counts = comparisons(trials).filter(this::isAbout).toList();
    return new Score(counts.size(), counts.stream().filter(count -> !holds(count)).toList());
  }

  /** The median of high over low, among the steps that are estimates. */
  static OptionalDouble medianWidth(List<Trial> trials) {
    List<Double> widths =
        IN_RANGE
            .comparisons(trials)
            .filter(IN_RANGE::isAbout)
            .map(Comparison::claim)
            .filter(claim -> claim.basis().equals("estimate"))
            .map(Claim::width)
            .toList();
    return widths.isEmpty()
        ? OptionalDouble.empty()
        : OptionalDouble.of(Quantiles.median().compute(widths));
  }

  private Stream<Comparison> comparisons(List<Trial> trials) {
    return trials.stream()
        .filter(Trial::succeeded)
        .map(this == OUTCOME_EQUAL ? Comparisons::ofOutcome : Comparisons::ofForecast)
        .flatMap(List::stream);
  }

  private boolean isAbout(Comparison count) {
    if (count.isBranchNotTaken()) {
      return this == BRANCH_TAKEN && count.runs().equals("likely");
    }
    return switch (this) {
      case FIRST_STAGES_EQUAL, FIRST_STAGES_MARKED_EXACT ->
          count.on(MR) && count.isVertex() && count.first() && count.isModelled();
      case TEZ_REDUCERS_EQUAL ->
          count.on(TEZ)
              && count.kind() == Kind.REDUCE
              && !count.trial().scenario().hasAutoParallelism();
      case TEZ_MAPPERS_EQUAL -> count.on(TEZ) && count.kind() == Kind.MAP && count.isModelled();
      case IN_RANGE ->
          count.kind() != Kind.FILES && (count.isModelled() || !count.claim().isUnknown());
      case EXACT_IS_RIGHT -> count.claim().isExact();
      case LATER_STAGES_WITHIN_TWOFOLD -> count.on(MR) && count.isVertex() && !count.first();
      case LATER_STAGES_CLOSE -> count.isVertex() && !count.first();
      case BRANCH_TAKEN -> count.isVertex() && !count.runs().equals("always");
      case MERGE_RUNS, MERGE_TASKS_CLOSE -> count.kind() == Kind.MERGE;
      case FILES_IN_RANGE -> count.kind() == Kind.FILES;
      case OUTCOME_EQUAL -> true;
    };
  }

  private boolean holds(Comparison count) {
    return switch (this) {
      case FIRST_STAGES_EQUAL,
          TEZ_REDUCERS_EQUAL,
          TEZ_MAPPERS_EQUAL,
          EXACT_IS_RIGHT,
          OUTCOME_EQUAL ->
          count.isEqual();
      case FIRST_STAGES_MARKED_EXACT -> count.claim().isExact();
      case IN_RANGE, FILES_IN_RANGE -> count.isInRange();
      case LATER_STAGES_WITHIN_TWOFOLD -> count.isWithinTwofold();
      case LATER_STAGES_CLOSE -> count.isWithinATenthOrOne();
      case BRANCH_TAKEN, MERGE_RUNS -> count.ranAsForecast();
      case MERGE_TASKS_CLOSE -> count.isOffByAtMost(1);
    };
  }

  @Override
  public String toString() {
    return title;
  }
}
