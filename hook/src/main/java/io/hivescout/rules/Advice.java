package io.hivescout.rules;

import static java.util.Collections.singletonList;

import com.google.auto.value.AutoValue;
import io.hivescout.plan.Plan;
import java.util.List;

/** The way out of a finding. */
@AutoValue
abstract class Advice {
  static Advice of(List<String> lines, String result) {
    return new AutoValue_Advice(lines, result);
  }

  /** Something for the user to do that is no {@code set} statement. */
  static Advice inWords(String sentence) {
    return of(singletonList(sentence), "");
  }

  /** For when no setting is offered: why, if it is because the rows could change. */
  static Advice inPlaceOf(Fix.Reach reach, Plan plan, String sentence) {
    return inWords(
        reach.isSafe(plan)
            ? sentence
            : "No setting is offered, as this statement's rows may depend on how its work is"
                + " divided. "
                + sentence);
  }

  abstract List<String> lines();

  abstract String result();
}
