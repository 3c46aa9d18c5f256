package io.hivescout.history;

import com.google.auto.value.AutoValue;

/** One figure of one run, beside the input and the tasks that produced it. */
@AutoValue
public abstract class Observation {
  /** Floats, because history is kept for very many statements and no figure needs more. */
  static Observation of(int key, double value, double input, double tasks) {
    return new AutoValue_Observation(key, (float) value, (float) input, (float) tasks);
  }

  /** What was measured, and at which point of the plan. */
  abstract int key();

  abstract float value();

  /** The bytes in the tables upstream of that point. */
  abstract float input();

  abstract float tasks();
}
