package io.hivescout.forecast.split;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.hivescout.listing.DataFile;
import io.hivescout.listing.OrcFooter;
import io.hivescout.plan.Column;
import io.hivescout.plan.Format;
import io.hivescout.settings.HiveKey;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.hive.ql.exec.vector.BytesColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.LongColumnVector;
import org.apache.hadoop.hive.ql.exec.vector.VectorizedRowBatch;
import org.apache.hadoop.hive.ql.io.HiveInputFormat;
import org.apache.hadoop.hive.ql.io.orc.OrcInputFormat;
import org.apache.hadoop.hive.ql.io.orc.OrcSplit;
import org.apache.hadoop.hive.ql.io.sarg.ConvertAstToSearchArg;
import org.apache.hadoop.hive.ql.io.sarg.PredicateLeaf;
import org.apache.hadoop.hive.ql.io.sarg.SearchArgument;
import org.apache.hadoop.hive.ql.io.sarg.SearchArgumentFactory;
import org.apache.hadoop.hive.serde2.ColumnProjectionUtils;
import org.apache.orc.CompressionKind;
import org.apache.orc.OrcConf;
import org.apache.orc.OrcFile;
import org.apache.orc.TypeDescription;
import org.apache.orc.Writer;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds Scout's footers and formulas against {@code OrcInputFormat}, on real files. */
final class OrcSplitsTest {
  private static final TypeDescription SCHEMA =
      TypeDescription.fromString("struct<id:bigint,s:string>");
  private static final int STRIPE_ROWS = 50;
  private static final List<Integer> STRIPE_COUNTS = List.of(0, 1, 2, 9, 25, 40);

  /** Each stripe holds one id, below this. */
  private static final int IDS = 10;

  @TempDir static Path temp;

  @BeforeAll
  static void writeFiles() throws IOException {
    for (int stripes : STRIPE_COUNTS) {
      write(stripes);
    }
  }

  @Test
  void cutsAndWeighsStripesAsHiveDoes() {
    Dice.roll(
        80,
        dice -> {
          PlacedTable table = table(dice, "ETL");
          long min = table.settings().number(HiveKey.MIN_SPLIT);
          long max = table.settings().number(HiveKey.MAX_SPLIT);
          List<DataFile> files = table.list().visibleFiles(false);
          Map<String, OrcFooter> footers = table.storage().footers(table.scan(Format.ORC), files);
          List<Split> splits = new ArrayList<>();

          files.forEach(f -> OrcSplits.byStripe(f, footers.get(f.path()), min, max, splits));

          assertThat(splits)
              .map(s -> List.<Object>of(s.file().name(), s.offset(), s.length(), s.weight()))
              .containsExactlyInAnyOrderElementsOf(
                  hive(table).stream().map(OrcSplitsTest::describe).toList());
        });
  }

  @Test
  void picksTheStrategyAsHiveDoes() {
    Dice.roll(
        80,
        dice -> {
          PlacedTable table = table(dice, dice.oneOf("BI", "ETL", "HYBRID", "HYBRID"));
          if (dice.oneIn(3)) {
            table.add("empty", 0, 1);
          }

          Splitting forecast = table.forecast(Format.ORC);

          assertThat(forecast.taskBytes())
              .containsExactlyInAnyOrderElementsOf(
                  hive(table).stream().map(OrcSplit::getLength).toList());
          assertThat(forecast.isCertain()).isTrue();
        });
  }

  private static List<Object> describe(OrcSplit split) {
    return List.of(
        split.getPath().getName(),
        split.getStart(),
        split.getLength(),
        split.getColumnarProjectionSize());
  }

  private static List<OrcSplit> hive(PlacedTable table) throws IOException {
    int requested = (int) table.settings().number(HiveKey.MAPS);
    return Arrays.stream(new OrcInputFormat().getSplits(table.conf(), requested))
        .map(OrcSplit.class::cast)
        .toList();
  }

  private static PlacedTable table(Dice dice, String strategy) throws IOException {
    PlacedTable table = new PlacedTable(temp, dice, PlacedTable.hosts(6, 2), 2);
    for (int i = dice.between(1, 4); i > 0; i--) {
      Path source = fileOf(dice.distinct(1, STRIPE_COUNTS).get(0));
      table.copy(source, "00000" + i + "_0", dice.oneOf(4096, 16_384, 1 << 20));
    }
    table.set(HiveKey.INPUT_FORMAT, HiveInputFormat.class.getName());
    table.set(HiveKey.ORC_STRATEGY, strategy);
    table.set(HiveKey.MAPS, dice.between(0, 4));
    table.set(HiveKey.MIN_SPLIT, dice.oneOf(1, dice.between(1, 30_000)));
    table.set(HiveKey.MAX_SPLIT, dice.oneOf(256_000_000, dice.between(1, 40_000)));
    select(table, dice.distinct(dice.between(1, 2), PlacedTable.COLUMNS), predicate(dice));
    return table;
  }

  /** Tells both sides, Hive by the keys that {@code HiveInputFormat} sets. */
  private static void select(
      PlacedTable table, List<Column> columns, Optional<SearchArgument> predicate) {
    List<Column> needed =
        PlacedTable.COLUMNS.stream()
            .filter(c -> columns.contains(c) || (predicate.isPresent() && c.name().equals("id")))
            .toList();
    table.select(needed, predicate);
    Configuration conf = table.conf();
    conf.setBoolean(ColumnProjectionUtils.READ_ALL_COLUMNS, false);
    conf.set(
        ColumnProjectionUtils.READ_COLUMN_IDS_CONF_STR,
        needed.stream().map(c -> "" + PlacedTable.COLUMNS.indexOf(c)).collect(joining(",")));
    conf.set(
        ColumnProjectionUtils.READ_COLUMN_NAMES_CONF_STR,
        needed.stream().map(Column::name).collect(joining(",")));
    conf.set("schema.evolution.columns", "id,s");
    conf.set("schema.evolution.columns.types", "bigint,string");
    predicate.ifPresent(
        where ->
            conf.set(ConvertAstToSearchArg.SARG_PUSHDOWN, ConvertAstToSearchArg.sargToKryo(where)));
  }

  private static Optional<SearchArgument> predicate(Dice dice) {
    long id = dice.between(0, IDS);
    SearchArgument.Builder where = SearchArgumentFactory.newBuilder();
    return switch (dice.between(0, 5)) {
      case 0 ->
          Optional.of(where.startAnd().lessThan("id", PredicateLeaf.Type.LONG, id).end().build());
      case 1 ->
          Optional.of(where.startNot().equals("id", PredicateLeaf.Type.LONG, id).end().build());
      case 2 ->
          Optional.of(
              where
                  .startOr()
                  .equals("id", PredicateLeaf.Type.LONG, id)
                  .isNull("id", PredicateLeaf.Type.LONG)
                  .end()
                  .build());
      default -> Optional.empty();
    };
  }

  private static Path fileOf(int stripes) {
    return temp.resolve(stripes + ".orc");
  }

  private static void write(int stripes) throws IOException {
    Configuration conf = new Configuration(false);
    OrcConf.STRIPE_ROW_COUNT.setLong(conf, STRIPE_ROWS);
    OrcConf.ROWS_BETWEEN_CHECKS.setLong(conf, STRIPE_ROWS);
    Random random = new Random(stripes);
    try (RawLocalFileSystem fs = new RawLocalFileSystem()) {
      fs.initialize(temp.toUri(), conf);
      OrcFile.WriterOptions options =
          OrcFile.writerOptions(conf)
              .setSchema(SCHEMA)
              .compress(CompressionKind.NONE)
              .fileSystem(fs);
      try (Writer writer =
          OrcFile.createWriter(new org.apache.hadoop.fs.Path(fileOf(stripes).toUri()), options)) {
        for (int i = 0; i < stripes; i++) {
          writer.addRowBatch(stripe(random.nextInt(IDS), random.nextInt(80)));
        }
        assertThat(writer.getStripes()).hasSize(stripes);
      }
    }
  }

  private static VectorizedRowBatch stripe(long id, int width) {
    VectorizedRowBatch batch = SCHEMA.createRowBatch();
    for (; batch.size < STRIPE_ROWS; batch.size++) {
      byte[] text = (batch.size + "x".repeat(width)).getBytes(UTF_8);
      ((LongColumnVector) batch.cols[0]).vector[batch.size] = id;
      ((BytesColumnVector) batch.cols[1]).setRef(batch.size, text, 0, text.length);
    }
    return batch;
  }
}
