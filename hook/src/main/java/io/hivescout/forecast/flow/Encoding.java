package io.hivescout.forecast.flow;

import io.hivescout.plan.Format;
import io.hivescout.plan.Sink;
import java.util.Collection;
import java.util.List;

/** How many bytes rows take in a shuffle or a file. */
final class Encoding {
  /** A sequence file's record length, key length, empty key and value length. */
  private static final double SEQUENCE_RECORD = 16;

  /** Key and value lengths, and the lengths that Hive puts inside each. */
  private static final double SHUFFLE_RECORD = 10;

  private Encoding() {}

  static double rowOverhead(Format format) {
    return format == Format.SEQUENCE ? SEQUENCE_RECORD - 4 : 0;
  }

  static double shuffled(double rows, Collection<Values> columns) {
    return rows * (SHUFFLE_RECORD + binary(columns));
  }

  static double written(Sink sink, Volume volume, List<Values> columns, Lean lean) {
    double text = columns.stream().mapToDouble(values -> values.width() + 1).sum();
    if (sink.format().isColumnar() || sink.compressed()) {
      Double seen = volume.compression().get(sink.format());
      double ratio = seen != null ? seen / lean.spread(1.5) : lean.pick(12, 3.5, 1.3);
      return volume.rows() * text / ratio;
    }
    double row =
        sink.format() == Format.SEQUENCE && sink.purpose() == Sink.Purpose.INTERMEDIATE
            ? SEQUENCE_RECORD + binary(columns)
            : sink.format() == Format.AVRO || sink.format() == Format.RCFILE
                ? binary(columns)
                : text + rowOverhead(sink.format());
    return volume.rows()
        * row
        * (sink.format() == Format.TEXT && volume.isCopiedWhole(text) ? 1 : lean.spread(1.15));
  }

  /** What a file with rows in it takes besides them. */
  static double fileOverhead(Sink sink) {
    switch (sink.format()) {
      case TEXT:
        return sink.compressed() ? 20 : 0;
      case SEQUENCE:
      case RCFILE:
        return 90;
      default:
        return 150 + 80 * sink.columns().size();
    }
  }

  private static double binary(Collection<Values> columns) {
    return Math.ceil(columns.size() / 8.0)
        + columns.stream().mapToDouble(Values::binaryWidth).sum();
  }
}
