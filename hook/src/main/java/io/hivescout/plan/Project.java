package io.hivescout.plan;

import com.google.auto.value.AutoValue;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Computes each output column from an input row. */
@AutoValue
public abstract class Project extends Op {
  public static Project of(Place place, List<Op> inputs, Map<String, Expr> outputs) {
    return new AutoValue_Project(place, inputs, outputs);
  }

  public abstract Map<String, Expr> outputs();

  @Override
  public final Stream<Expr> expressions() {
    return outputs().values().stream();
  }
}
