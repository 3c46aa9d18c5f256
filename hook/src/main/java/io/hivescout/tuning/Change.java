package io.hivescout.tuning;

import com.google.auto.value.AutoValue;
import io.hivescout.plan.Place;
import io.hivescout.settings.Lever;
import java.util.Map;

/** One thing that Scout changes before the job starts. */
@AutoValue
public abstract class Change {
  public static Change of(
      Lever lever, Place place, Map<String, String> settings, String from, String to, String why) {
    return new AutoValue_Change(lever, place, settings, from, to, why);
  }

  public abstract Lever lever();

  public abstract Place place();

  /** The change, as the values that this vertex alone is to run with. */
  public abstract Map<String, String> settings();

  public abstract String from();

  public abstract String to();

  public abstract String why();
}
