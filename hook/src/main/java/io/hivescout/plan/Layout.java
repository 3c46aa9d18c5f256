package io.hivescout.plan;

import static java.util.Collections.emptyMap;

import com.google.auto.value.AutoValue;
import java.util.Map;
import java.util.Optional;

/** How an input is stored, as far as splitting cares. */
@AutoValue
public abstract class Layout {
  public static Builder builder() {
    return new AutoValue_Layout.Builder()
        .serde("")
        .table("")
        .smallestSplit(1)
        .cutsByOwnRules(false)
        .hasHeaderOrFooter(false)
        .buckets(0)
        .settings(emptyMap());
  }

  public abstract Format format();

  /** The input format's or storage handler's class. */
  public abstract String formatClass();

  public abstract String serde();

  public abstract String table();

  /** The format's own lower bound on the split size. */
  public abstract long smallestSplit();

  /**
   * Whether the format cuts its files by rules that Scout does not know, unless they are combined.
   */
  public abstract boolean cutsByOwnRules();

  public abstract boolean hasHeaderOrFooter();

  public abstract int buckets();

  /** Table properties that override the session's split settings. */
  public abstract Map<String, String> settings();

  /** Present for a transactional table. */
  public abstract Optional<Snapshot> snapshot();

  /** Builds a {@link Layout}. */
  @AutoValue.Builder
  public abstract static class Builder {
    public abstract Builder format(Format value);

    public abstract Builder formatClass(String value);

    public abstract Builder serde(String value);

    public abstract Builder table(String value);

    public abstract Builder smallestSplit(long value);

    public abstract Builder cutsByOwnRules(boolean value);

    public abstract Builder hasHeaderOrFooter(boolean value);

    public abstract Builder buckets(int value);

    public abstract Builder settings(Map<String, String> value);

    public abstract Builder snapshot(Optional<Snapshot> value);

    public abstract Layout build();
  }
}
