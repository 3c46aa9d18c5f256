package io.hivescout.plan;

import static java.util.Collections.emptyList;

import com.google.auto.value.AutoValue;
import java.util.List;

/** Writes rows to files. */
@AutoValue
public abstract class Sink extends Op {
  /** What the files are for. */
  public enum Purpose {
    /** A later stage of the statement. */
    INTERMEDIATE,
    /** The client, or Hive's own statistics. */
    RESULT,
    TABLE,
    DIRECTORY,
    LOCAL_DIRECTORY
  }

  public static Builder builder() {
    return new AutoValue_Sink.Builder()
        .compressed(false)
        .buckets(0)
        .sorted(false)
        .transactional(false)
        .insertOnly(false)
        .linked(false)
        .hasHeaderOrFooter(false)
        .readsBackAsWritten(true)
        .dynamicColumns(emptyList())
        .skewedDirectories(0);
  }

  public abstract Purpose purpose();

  /** Where its files wait. Alternative stages and the branches of a union share one. */
  public abstract String directory();

  /** The same as a full path. */
  public abstract String location();

  /** The table's full name, or a word for any other target. */
  public abstract String target();

  public abstract Format format();

  public abstract boolean compressed();

  /** The input columns that are stored, in order. */
  public abstract List<Column> columns();

  /** The input columns that name the dynamic partitions. */
  public abstract List<Column> dynamicColumns();

  /** How many directories list bucketing makes in each partition; zero without it. */
  public abstract int skewedDirectories();

  public abstract int buckets();

  public abstract boolean sorted();

  /** Whether the table is fully transactional. */
  public abstract boolean transactional();

  /** Whether it is transactional for inserts alone. */
  public abstract boolean insertOnly();

  /** Whether it is one of several that write the branches of a union. */
  public abstract boolean linked();

  /**
   * Whether readers of the table skip lines of each file, which Hive fills with rows all the same.
   */
  public abstract boolean hasHeaderOrFooter();

  /** Whether a job that reads the files and writes them again is sure to change nothing. */
  public abstract boolean readsBackAsWritten();

  /** Whether the files outlive the statement. */
  public final boolean isLasting() {
    return purpose() != Purpose.INTERMEDIATE && purpose() != Purpose.RESULT;
  }

  /** Builds a {@link Sink}. */
  @AutoValue.Builder
  public abstract static class Builder {
    public abstract Builder place(Place value);

    public abstract Builder inputs(List<Op> value);

    public abstract Builder purpose(Purpose value);

    public abstract Builder directory(String value);

    public abstract Builder location(String value);

    public abstract Builder target(String value);

    public abstract Builder format(Format value);

    public abstract Builder compressed(boolean value);

    public abstract Builder columns(List<Column> value);

    public abstract Builder dynamicColumns(List<Column> value);

    public abstract Builder skewedDirectories(int value);

    public abstract Builder buckets(int value);

    public abstract Builder sorted(boolean value);

    public abstract Builder transactional(boolean value);

    public abstract Builder insertOnly(boolean value);

    public abstract Builder linked(boolean value);

    public abstract Builder hasHeaderOrFooter(boolean value);

    public abstract Builder readsBackAsWritten(boolean value);

    public abstract Sink build();
  }
}
