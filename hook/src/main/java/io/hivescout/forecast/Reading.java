package io.hivescout.forecast;

import com.google.auto.value.AutoValue;
import io.hivescout.forecast.split.Method;
import io.hivescout.forecast.split.Splitting;
import java.util.Optional;
import java.util.OptionalLong;

/** What a vertex reads and how that is cut into tasks. */
@AutoValue
public abstract class Reading {
  static Reading of(
      Count tasks, Optional<Method> method, Splitting splitting, OptionalLong assumedSlots) {
    return new AutoValue_Reading(tasks, method, Optional.of(splitting), assumedSlots);
  }

  static Reading unknown(String why, Optional<Method> method) {
    return new AutoValue_Reading(
        Count.unknown(why), method, Optional.empty(), OptionalLong.empty());
  }

  public abstract Count tasks();

  public abstract Optional<Method> method();

  /** The likeliest cut; empty if the count is unknown. */
  public abstract Optional<Splitting> splitting();

  /** The slots that Tez was taken to have, if the count rests on a guess at them. */
  public abstract OptionalLong assumedSlots();
}
