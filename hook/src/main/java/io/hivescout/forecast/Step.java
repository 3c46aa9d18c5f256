package io.hivescout.forecast;

import com.google.auto.value.AutoValue;
import io.hivescout.plan.Place;
import java.util.List;

/** One side of a MapReduce job, one Tez vertex, or one target's merge. */
@AutoValue
public abstract class Step {
  /** What a step's tasks do. */
  public enum Role {
    MAP,
    REDUCE,
    MERGE
  }

  /** Whether a step runs. Alternatives are never summed. */
  public enum Runs {
    ALWAYS,
    LIKELY,
    UNLIKELY
  }

  static Step of(
      Place place, Role role, Runs runs, Count tasks, boolean first, List<String> stages) {
    return new AutoValue_Step(place, role, runs, tasks, first, stages);
  }

  public abstract Place place();

  public abstract Role role();

  public abstract Runs runs();

  public abstract Count tasks();

  /** Whether everything that its stage reads exists before the statement starts. */
  public abstract boolean first();

  /** The stages that may run it: several for a merge, otherwise its own. */
  public abstract List<String> stages();

  public final boolean isExpected() {
    return runs() != Runs.UNLIKELY;
  }
}
