package io.hivescout.forecast.flow;

import com.google.auto.value.AutoValue;

/** What is known or supposed of one column's values. A figure that is neither is NaN. */
@AutoValue
abstract class Values {
  static Builder of(String type) {
    ValueType kind = ValueType.of(type);
    return new AutoValue_Values.Builder()
        .type(kind)
        .width(kind.typicalWidth())
        .distinct(kind == ValueType.BOOLEAN ? 2 : Double.NaN)
        .domain(Double.POSITIVE_INFINITY)
        .nullShare(Double.NaN)
        .min(Double.NaN)
        .max(Double.NaN)
        .clustered(false);
  }

  abstract ValueType type();

  /** Average length as text. */
  abstract double width();

  abstract double distinct();

  /** The rows of the table that it came from, which bound its distinct values. */
  abstract double domain();

  abstract double nullShare();

  abstract double min();

  abstract double max();

  /** Whether equal values lie together, as those of a partition column do. */
  abstract boolean clustered();

  abstract Builder toBuilder();

  final boolean isCounted() {
    return !Double.isNaN(distinct());
  }

  final double binaryWidth() {
    return type().binaryWidth(width());
  }

  @AutoValue.Builder
  abstract static class Builder {
    abstract Builder type(ValueType value);

    abstract Builder width(double value);

    abstract Builder distinct(double value);

    abstract Builder domain(double value);

    abstract Builder nullShare(double value);

    abstract Builder min(double value);

    abstract Builder max(double value);

    abstract Builder clustered(boolean value);

    abstract Values build();
  }
}
