package io.hivescout.hive;

import io.hivescout.plan.Column;
import io.hivescout.plan.Format;
import io.hivescout.plan.Op;
import io.hivescout.plan.Place;
import io.hivescout.plan.Sink;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import org.apache.hadoop.hive.ql.exec.Operator;
import org.apache.hadoop.hive.ql.plan.DynamicPartitionCtx;
import org.apache.hadoop.hive.ql.plan.FileSinkDesc;
import org.apache.hadoop.hive.ql.plan.ListBucketingCtx;
import org.apache.hadoop.hive.ql.plan.LoadFileDesc;

/** Reads a file sink. */
final class SinkReader {
  /** The target of a sink that writes to no table. */
  static final String DIRECTORY = "directory";

  private SinkReader() {}

  static Sink read(Operator<?> operator, Place place, List<Op> inputs, PlanContext context) {
    FileSinkDesc desc = (FileSinkDesc) operator.getConf();
    Properties properties = desc.getTableInfo().getProperties();
    String directory = PlanContext.key(desc.getFinalDirName());
    Sink.Purpose purpose = purpose(desc, context.moveFrom(directory));
    List<Column> columns = OperatorReader.columns(inputs.get(0));
    DynamicPartitionCtx dynamic = desc.getDynPartCtx();
    int stored =
        Math.max(
            0,
            columns.size()
                - (dynamic == null ? 0 : dynamic.getNumDPCols())
                - (hasBucketColumn(columns) ? 1 : 0));
    ListBucketingCtx skew = desc.getLbCtx();
    Format format = Formats.of(desc.getTableInfo(), desc.getTableInfo().getInputFileFormatClass());
    Sink sink =
        Sink.builder()
            .place(place)
            .inputs(inputs)
            .purpose(purpose)
            .directory(directory)
            .location(desc.getFinalDirName().toString())
            .target(purpose == Sink.Purpose.TABLE ? properties.getProperty("name") : DIRECTORY)
            .format(format)
            .compressed(desc.getCompressed())
            .columns(columns.subList(0, stored))
            .dynamicColumns(
                columns.subList(
                    stored,
                    Math.min(
                        columns.size(), stored + (dynamic == null ? 0 : dynamic.getNumDPCols()))))
            .skewedDirectories(
                skew != null && skew.isSkewedStoredAsDir()
                    ? skew.getSkewedColValues().size() + 1
                    : 0)
            .buckets((int) InputReader.number(properties.getProperty("bucket_count")))
            .sorted(
                desc.getTable() != null && !Compat.orNone(desc.getTable().getSortCols()).isEmpty())
            .transactional(
                Snapshots.isTransactional(properties) && !Snapshots.isInsertOnly(properties))
            .insertOnly(Snapshots.isInsertOnly(properties))
            .linked(desc.isLinkedFileSink())
            .hasHeaderOrFooter(InputReader.hasHeaderOrFooter(properties))
            .readsBackAsWritten(
                Formats.isSymmetric(desc.getTableInfo()) && !isFreeText(purpose, format, columns))
            .build();
    context.add(sink, desc);
    return sink;
  }

  /**
   * Whoever reads an export gets what follows a delimiter within a string, which Hive would drop.
   */
  private static boolean isFreeText(Sink.Purpose purpose, Format format, List<Column> columns) {
    return purpose == Sink.Purpose.DIRECTORY
        && format == Format.TEXT
        && columns.stream()
            .anyMatch(column -> column.type().contains("string") || column.type().contains("char"));
  }

  /** A sorted dynamic insert into buckets appends the bucket's number to each row. */
  private static boolean hasBucketColumn(List<Column> columns) {
    return !columns.isEmpty() && columns.get(columns.size() - 1).name().contains("_bucket_number");
  }

  private static Sink.Purpose purpose(FileSinkDesc desc, Optional<LoadFileDesc> move) {
    Properties properties = desc.getTableInfo().getProperties();
    if (desc.isMaterialization()) {
      return Sink.Purpose.INTERMEDIATE;
    }
    if (properties.getProperty("name") != null) {
      return Sink.Purpose.TABLE;
    }
    if (properties.getProperty("serialization.lib", "").endsWith(".LazyBinarySerDe")) {
      return Sink.Purpose.INTERMEDIATE;
    }
    return move.map(
            load -> load.getIsDfsDir() ? Sink.Purpose.DIRECTORY : Sink.Purpose.LOCAL_DIRECTORY)
        .orElse(Sink.Purpose.RESULT);
  }
}
