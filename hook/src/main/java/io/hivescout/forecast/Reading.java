package io.hivescout.forecast;

import com.google.auto.value.AutoValue;
import io.hivescout.forecast.split.Method;
import io.hivescout.forecast.split.Splitting;
import java.util.Optional;

/** What a vertex reads and how that is cut into tasks. */
@AutoValue
public abstract class Reading {
  static Reading of(Count tasks, Optional<Method> method, Optional<Splitting> splitting) {
    return new AutoValue_Reading(tasks, method, splitting);
  }

  public abstract Count tasks();

  public abstract Optional<Method> method();

  /** The likeliest cut; empty if the count is unknown. */
  public abstract Optional<Splitting> splitting();
}
