package io.hivescout.forecast.split;

import com.google.auto.value.AutoValue;
import io.hivescout.listing.DataFile;
import io.hivescout.listing.Storage;
import io.hivescout.plan.Engine;
import io.hivescout.plan.MapVertex;
import io.hivescout.plan.Release;
import io.hivescout.settings.HiveKey;
import io.hivescout.settings.HiveSettings;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/** Everything that a vertex's splits depend on. */
@AutoValue
public abstract class Situation {
  public static Builder builder() {
    return new AutoValue_Situation.Builder().scale(1);
  }

  abstract Release release();

  abstract Engine engine();

  abstract MapVertex vertex();

  /** The session's settings under those that the plan fixes. */
  abstract HiveSettings settings();

  abstract List<Source> sources();

  /** How many times larger the whole input is than the sources, if they are a sample. */
  abstract double scale();

  /** The tasks that the cluster can run at once, for Tez. */
  abstract long slots();

  abstract boolean areSlotsKnown();

  abstract Storage storage();

  /** Supposes blocks for a file whose own were not fetched. */
  abstract UnaryOperator<DataFile> placement();

  final Optional<Method> method() {
    return Method.of(engine(), settings());
  }

  /** The number of splits that an input format is asked for, unless Hive groups them on Tez. */
  final long requestedSplits() {
    return settings().number(HiveKey.MAPS);
  }

  /** The file with its blocks, noting a doubt if they had to be supposed. */
  final DataFile placed(DataFile file, Splitting result) {
    if (file.length() == 0 || !file.blocks().isEmpty()) {
      return file;
    }
    result.supposePlacement();
    return placement().apply(file);
  }

  /** Builds a {@link Situation}. */
  @AutoValue.Builder
  public abstract static class Builder {
    public abstract Builder release(Release value);

    public abstract Builder engine(Engine value);

    public abstract Builder vertex(MapVertex value);

    public abstract Builder settings(HiveSettings value);

    public abstract Builder sources(List<Source> value);

    public abstract Builder scale(double value);

    public abstract Builder slots(long value);

    public abstract Builder areSlotsKnown(boolean value);

    public abstract Builder storage(Storage value);

    public abstract Builder placement(UnaryOperator<DataFile> value);

    public abstract Situation build();
  }
}
