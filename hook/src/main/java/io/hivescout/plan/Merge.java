package io.hivescout.plan;

import com.google.auto.value.AutoValue;
import java.util.List;

/** The conditional job that may merge the small files of one target. */
@AutoValue
public abstract class Merge {
  public static Merge of(Place place, List<String> stages, String directory) {
    return new AutoValue_Merge(place, stages, directory);
  }

  /** The alternative that merges every directory. */
  public abstract Place place();

  /** The stages of all alternatives, of which at most one runs. */
  public abstract List<String> stages();

  /** The {@link Sink#directory} that it merges. */
  public abstract String directory();
}
