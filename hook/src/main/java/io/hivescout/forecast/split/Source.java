package io.hivescout.forecast.split;

import com.google.auto.value.AutoValue;
import io.hivescout.listing.Directory;
import io.hivescout.plan.Input;
import io.hivescout.plan.Layout;

/** An input together with its files, real or supposed. */
@AutoValue
public abstract class Source {
  public static Source listed(Input input, Directory contents) {
    return new AutoValue_Source(input, contents, true);
  }

  public static Source supposed(Input input, Directory contents) {
    return new AutoValue_Source(input, contents, false);
  }

  public abstract Input input();

  public abstract Directory contents();

  /** Whether the files exist and may be opened. */
  public abstract boolean isListed();

  final Layout layout() {
    return input().layout();
  }
}
