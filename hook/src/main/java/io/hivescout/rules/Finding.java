package io.hivescout.rules;

import static java.util.Collections.emptyList;

import com.google.auto.value.AutoValue;
import java.util.List;
import java.util.Optional;

/** Something that will go wrong, with this statement's numbers and the way out. */
@AutoValue
public abstract class Finding {
  /** The cost of a job that will fail, which outranks any waste. */
  static final double FATAL = 1e12;

  static Builder builder() {
    return new AutoValue_Finding.Builder()
        .action(Action.WARN)
        .stage("")
        .fix(emptyList())
        .result("")
        .cost(0);
  }

  /** The rule's id. */
  public abstract String rule();

  /** Warn or block. */
  public abstract Action action();

  /** Empty for a finding about the whole statement. */
  public abstract String stage();

  /** Holds no literal, partition value or secret, as it goes into the audit log. */
  public abstract String message();

  /** Whole {@code set} statements, or a sentence that describes a rewrite. */
  public abstract List<String> fix();

  /** The forecast after the fix, such as "18 mappers"; empty if there is none. */
  public abstract String result();

  /** Roughly the tasks' worth of time that is wasted, by which findings are ranked. */
  public abstract double cost();

  /** Whether it may tell something of a table's size, even where no file was listed. */
  public abstract boolean revealsSize();

  /** For a finding that is printed once in a session, what makes two of them the same. */
  public abstract Optional<String> onceKey();

  @AutoValue.Builder
  abstract static class Builder {
    abstract Builder rule(String value);

    abstract Builder action(Action value);

    abstract Builder stage(String value);

    abstract Builder message(String value);

    abstract Builder fix(List<String> value);

    abstract Builder result(String value);

    abstract Builder cost(double value);

    abstract Builder revealsSize(boolean value);

    abstract Builder onceKey(String value);

    final Builder advice(Advice advice) {
      return fix(advice.lines()).result(advice.result());
    }

    abstract Finding build();
  }
}
