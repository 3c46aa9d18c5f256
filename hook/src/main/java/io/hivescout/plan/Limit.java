package io.hivescout.plan;

import com.google.auto.value.AutoValue;
import java.util.List;

/** Lets each task pass on a number of rows. */
@AutoValue
public abstract class Limit extends Op {
  public static Limit of(Place place, List<Op> inputs, long rows) {
    return new AutoValue_Limit(place, inputs, rows);
  }

  public abstract long rows();
}
