package io.hivescout.sandbox.scenario;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.Streams;
import io.hivescout.sandbox.Sandbox;
import io.trino.tpch.TpchColumn;
import io.trino.tpch.TpchTable;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** One TPC-H table in one variant's database. */
record TpchCopy(TpchVariant variant, TpchTable<?> table) implements Table {
  /** About 5 MB of text in all. */
  private static final double SCALE = 0.005;

  static Stream<Table> all() {
    return Arrays.stream(TpchVariant.values())
        .flatMap(
            variant -> TpchTable.getTables().stream().map(table -> new TpchCopy(variant, table)));
  }

  @Override
  public String fullName() {
    return variant.fullName(table.getTableName());
  }

  @Override
  public List<String> sources() {
    return variant.isOrc() ? List.of(TpchVariant.TEXT.fullName(table.getTableName())) : List.of();
  }

  @Override
  public boolean isResizable() {
    return false;
  }

  @Override
  public void build(Sandbox hive, double sizeFactor) {
    String columns = table.getColumns().stream().map(TpchCopy::definition).collect(joining(", "));
    String create = "create table %s (%s) ".formatted(fullName(), columns);
    if (variant.isOrc()) {
      hive.set(
          "hive.stats.autogather=false",
          "hive.stats.column.autogather=false",
          "hive.merge.mapfiles=false",
          "mapreduce.input.fileinputformat.split.maxsize=1000000",
          "tez.grouping.min-size=1000000");
      hive.run(create + "stored as orc");
      hive.run("insert into %s select * from %s".formatted(fullName(), sources().get(0)));
    } else {
      hive.run(create + "row format delimited fields terminated by '|'");
      hive.write(Table.folder(fullName()) + "/part-1", rows().getBytes(UTF_8), 0);
    }
    if (variant.isAnalysed()) {
      hive.resetSettings();
      hive.run("analyze table " + fullName() + " compute statistics");
      hive.run("analyze table " + fullName() + " compute statistics for columns");
    }
  }

  /** Without the bar that ends each of the generator's lines. */
  private String rows() {
    return Streams.stream(table.createGenerator(SCALE, 1, 1))
        .map(row -> row.toLine().replaceFirst("\\|$", "\n"))
        .collect(joining());
  }

  private static String definition(TpchColumn<?> column) {
    String type =
        switch (column.getType().getBase()) {
          case IDENTIFIER -> "bigint";
          case INTEGER -> "int";
          case DATE -> "date";
          case DOUBLE -> "double";
          case VARCHAR -> "string";
        };
    return column.getColumnName() + " " + type;
  }
}
