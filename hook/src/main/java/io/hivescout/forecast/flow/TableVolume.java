package io.hivescout.forecast.flow;

import static java.util.Collections.emptyMap;
import static java.util.Collections.singletonMap;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import io.hivescout.plan.Column;
import io.hivescout.plan.ColumnStatistics;
import io.hivescout.plan.Format;
import io.hivescout.plan.Input;
import io.hivescout.plan.Scan;
import io.hivescout.plan.Table;
import io.hivescout.plan.Totals;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.ToLongFunction;

/** The rows that a scan reads, from its files' size and whatever the metastore has counted. */
final class TableVolume {
  /** The factors by which the metastore's count of distinct values may be out. */
  private static final double SKETCH_ERROR = 1.2;

  private static final double ROUGH_SKETCH_ERROR = 1.8;

  private final Scan scan;
  private final Table table;
  private final Map<String, ColumnStatistics> statistics;
  private final Lean lean;
  private final Format format;

  TableVolume(Scan scan, Table table, Map<String, ColumnStatistics> statistics, Lean lean) {
    this.scan = scan;
    this.table = table;
    this.statistics = statistics;
    this.lean = lean;
    this.format = scan.paths().isEmpty() ? Format.TEXT : scan.paths().get(0).layout().format();
  }

  Volume of(double bytes, boolean compressed) {
    Map<String, Values> columns = new LinkedHashMap<>();
    table.columns().forEach(column -> columns.put(column.name(), counted(column)));
    Set<String> unmeasured =
        table.columns().stream()
            .filter(
                column ->
                    ValueType.of(column.type()).variesFreely()
                        && !statistics.containsKey(column.name()))
            .map(Column::name)
            .collect(toSet());
    double typicalRow = columns.values().stream().mapToDouble(values -> values.width() + 1).sum();
    double typicalStrings =
        unmeasured.stream().mapToDouble(name -> requireNonNull(columns.get(name)).width()).sum();
    boolean plain = !compressed && !format.isColumnar();
    double storedRow = recordedRowSize();

    double stretch = 1;
    double rows;
    if (storedRow > 0) {
      rows = bytes / storedRow;
      double textRow =
          plain ? storedRow - Encoding.rowOverhead(format) : rawRowAsText(columns.values());
      stretch =
          textRow > 0 && typicalStrings > 0
              ? Math.max(0.05, 1 + (textRow - typicalRow) / typicalStrings)
              : lean.spread(2);
    } else {
      // Short strings mean more rows, and more rows mean more overhead downstream.
      stretch = plain ? lean.pick(4, 1, 0.3) : 1;
      double textRow = typicalRow + (stretch - 1) * typicalStrings + Encoding.rowOverhead(format);
      rows = bytes * (plain ? 1 : lean.pick(1, 3.5, 10)) / Math.max(1, textRow);
    }
    double textBytes = rows * (typicalRow + (stretch - 1) * typicalStrings);
    // Where only some strings are read, their share of the row is a guess as well.
    long read =
        scan.columns().stream().filter(column -> unmeasured.contains(column.name())).count();
    double share =
        read == 0 || read == unmeasured.size()
            ? 1
            : lean.pick(0.2, 1, Math.min(3, (double) unmeasured.size() / read));
    for (Map.Entry<String, Values> column : columns.entrySet()) {
      Values values = column.getValue();
      double width = values.width() * (unmeasured.contains(column.getKey()) ? stretch * share : 1);
      column.setValue(values.toBuilder().domain(rows).width(width).build());
    }
    table.partitionColumns().forEach(column -> columns.put(column.name(), partitionValues(column)));
    return new Volume(
        rows,
        columns,
        plain || bytes == 0 ? emptyMap() : singletonMap(format, textBytes / bytes),
        plain && format == Format.TEXT && rows > 0 ? bytes / rows : Double.NaN);
  }

  /** Bytes on disk for each row; a ratio, so it outlives statistics that are merely stale. */
  private double recordedRowSize() {
    return perRecordedRow(Totals::bytes);
  }

  /**
   * A row's length as text, by the raw size that its writer recorded; zero if that tells nothing.
   * ORC records the size of Java objects, and Parquet that of encoded pages, which is a floor.
   */
  private double rawRowAsText(Collection<Values> columns) {
    double raw = perRecordedRow(Totals::rawBytes);
    double typical = columns.stream().mapToDouble(values -> values.width() + 1).sum();
    if (raw == 0 || (format == Format.PARQUET && raw < typical)) {
      return 0;
    }
    if (format != Format.ORC) {
      return raw;
    }
    return Math.max(
        0,
        raw
            + columns.stream()
                .mapToDouble(
                    values ->
                        (values.type().variesFreely() ? 1 : values.width() + 1)
                            - values.type().objectOverhead())
                .sum());
  }

  private double perRecordedRow(ToLongFunction<Totals> measure) {
    double rows = 0;
    double total = 0;
    for (Input path : scan.paths()) {
      Totals totals = path.recorded().orElse(null);
      if (totals != null && totals.rows() > 0) {
        rows += (double) totals.rows();
        total += (double) measure.applyAsLong(totals);
      }
    }
    return rows == 0 ? 0 : total / rows;
  }

  private Values counted(Column column) {
    Values.Builder values = Values.of(column.type());
    ColumnStatistics known = statistics.get(column.name());
    if (known == null) {
      return values.build();
    }
    ValueType type = ValueType.of(column.type());
    double magnitude = Math.max(Math.abs(known.min()), Math.abs(known.max()));
    if (!Double.isNaN(known.averageLength())) {
      values.width(known.averageLength());
    } else if (type == ValueType.INTEGER && !Double.isNaN(magnitude)) {
      values.width(Functions.digits(magnitude * 0.6));
    }
    return values
        .distinct(distinct(known, type))
        .nullShare(known.nullShare())
        .min(known.min())
        .max(known.max())
        .build();
  }

  /** Over partitions the metastore may give no more than the count of the largest. */
  private double distinct(ColumnStatistics known, ValueType type) {
    double distinct =
        known.distinct() * lean.spread(known.isRough() ? ROUGH_SKETCH_ERROR : SKETCH_ERROR);
    long rowsInOne =
        scan.paths().stream()
            .mapToLong(path -> path.recorded().map(Totals::rows).orElse(0L))
            .max()
            .orElse(0);
    if (lean == Lean.HIGH && distinct > rowsInOne / 100.0) {
      distinct *= scan.paths().size();
    }
    double span = known.max() - known.min() + 1;
    if ((type == ValueType.INTEGER || type == ValueType.DATE) && span > 0) {
      // Codes and days are mostly dense, and their range is known better than a rough count.
      boolean dense =
          lean == Lean.LIKELY && known.isRough() && span <= distinct * ROUGH_SKETCH_ERROR;
      distinct = dense ? span : Math.min(span, distinct);
    }
    return Math.max(1, distinct);
  }

  private Values partitionValues(Column column) {
    Set<String> values =
        scan.paths().stream()
            .map(path -> path.partition().getOrDefault(column.name(), ""))
            .collect(toSet());
    return Values.of(column.type())
        .distinct(Math.max(1, values.size()))
        .width(values.stream().mapToInt(String::length).average().orElse(1))
        .nullShare(0)
        .clustered(true)
        .build();
  }
}
