package io.hivescout.hive;

import static java.util.Arrays.asList;

import io.hivescout.plan.Format;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.apache.hadoop.hive.ql.plan.TableDesc;
import org.apache.hadoop.io.SequenceFile;
import org.apache.hadoop.mapred.FileInputFormat;
import org.apache.hadoop.mapred.JobConf;
import org.jspecify.annotations.Nullable;

/**
 * Tells formats apart by class name. A subclass may split otherwise, so it is not taken for its
 * parent.
 */
final class Formats {
  private static final String HIVE = "org.apache.hadoop.hive.ql.io.";
  private static final Map<String, Format> BY_CLASS = byClass();

  /** Formats that list their own files or refuse to be combined. */
  private static final List<String> FOREIGN_TYPES =
      asList(
          HIVE + "ContentSummaryInputFormat",
          HIVE + "CombineHiveInputFormat$AvoidSplitCombination");

  private static final Pattern OWN_WRITER =
      Pattern.compile(
          "org\\.apache\\..*\\.(HiveIgnoreKeyText|HiveSequenceFile|RCFile|AvroContainer|MapredParquet|Orc)OutputFormat");

  private static final Pattern SYMMETRIC_SERDE =
      Pattern.compile(
          "org\\.apache\\..*\\.(LazySimple|(LazyBinary)?(Columnar)?|Avro|ParquetHive|Orc|Json)Ser[Dd]e");

  private Formats() {}

  private static Map<String, Format> byClass() {
    Map<String, Format> formats = new HashMap<>();
    formats.put("org.apache.hadoop.mapred.TextInputFormat", Format.TEXT);
    formats.put("org.apache.hadoop.mapred.SequenceFileInputFormat", Format.SEQUENCE);
    formats.put(HIVE + "RCFileInputFormat", Format.RCFILE);
    formats.put(HIVE + "avro.AvroContainerInputFormat", Format.AVRO);
    formats.put(HIVE + "parquet.MapredParquetInputFormat", Format.PARQUET);
    formats.put(HIVE + "orc.OrcInputFormat", Format.ORC);
    formats.put(HIVE + "NullRowsInputFormat", Format.NULL_ROWS);
    formats.put(HIVE + "OneNullRowInputFormat", Format.NULL_ROWS);
    formats.put(HIVE + "ZeroRowsInputFormat", Format.NULL_ROWS);
    return formats;
  }

  static Format of(TableDesc table, @Nullable Class<?> inputFormat) {
    if (table.isNonNative() || inputFormat == null) {
      return Format.FOREIGN;
    }
    Format known = BY_CLASS.get(inputFormat.getName());
    return known != null ? known : isForeign(inputFormat) ? Format.FOREIGN : Format.OTHER;
  }

  /** Whether a table's classes are those of Hive's own that can read all that they write. */
  static boolean isSymmetric(TableDesc table) {
    return BY_CLASS.containsKey(table.getInputFileFormatClassName())
        && OWN_WRITER.matcher(table.getOutputFileFormatClassName()).matches()
        && SYMMETRIC_SERDE.matcher(String.valueOf(table.getSerdeClassName())).matches();
  }

  private static boolean isForeign(@Nullable Class<?> type) {
    return type != null
        && (FOREIGN_TYPES.contains(type.getName())
            || isForeign(type.getSuperclass())
            || Arrays.stream(type.getInterfaces()).anyMatch(Formats::isForeign));
  }

  static boolean overridesSplitting(Class<?> inputFormat) {
    try {
      return inputFormat.getMethod("getSplits", JobConf.class, int.class).getDeclaringClass()
          != FileInputFormat.class;
    } catch (NoSuchMethodException e) {
      return true;
    }
  }

  /** The sync interval grew in Hadoop 3; RCFile has it inlined from the Hadoop that built Hive. */
  static long smallestSplit(Format format) {
    if (format == Format.RCFILE) {
      return Compat.RELEASE.major() < 3 ? 2000 : 102_400;
    }
    try {
      return format == Format.SEQUENCE
          ? SequenceFile.class.getField("SYNC_INTERVAL").getInt(null)
          : 1;
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("SequenceFile has no SYNC_INTERVAL", e);
    }
  }
}
