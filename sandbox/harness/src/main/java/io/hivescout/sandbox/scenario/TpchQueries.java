package io.hivescout.sandbox.scenario;

import io.trino.tpch.TpchTable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** TPC-H's queries as scenarios, from the texts that come with the data generator. */
final class TpchQueries {
  private static final int QUERIES = 22;

  /** Scaled down with the data, so that counts are often above one and seldom above eight. */
  private static final String SETTINGS =
      """
      set mapreduce.input.fileinputformat.split.maxsize=550000;
      set tez.grouping.min-size=700000;
      set hive.exec.reducers.bytes.per.reducer=150000;
      set hive.exec.reducers.max=8;
      set hive.auto.convert.join.noconditionaltask.size=50000;
      set hive.mapjoin.smalltable.filesize=125000;
      set hive.strict.checks.cartesian.product=false;
      """;

  /** ORC holds the same rows in a quarter of the bytes. */
  private static final String ORC_SETTINGS =
      """
      set mapreduce.input.fileinputformat.split.maxsize=150000;
      set hive.auto.convert.join.noconditionaltask.size=20000;
      set hive.mapjoin.smalltable.filesize=40000;
      """;

  /**
   * Hive 2 fails query 15's scalar subquery with several reducers, and plans query 21 so that it
   * does not finish.
   */
  private static final Map<Integer, String> BEYOND_HIVE_2 =
      Map.of(15, "not-2.3.10", 21, "not-2.3.10");

  private TpchQueries() {}

  static List<Scenario> all() {
    return Arrays.stream(TpchVariant.values())
        .flatMap(variant -> IntStream.rangeClosed(1, QUERIES).mapToObj(q -> query(variant, q)))
        .toList();
  }

  private static Scenario query(TpchVariant variant, int number) {
    String script = inHiveSql(Section.resource("/io/trino/tpch/queries/q" + number + ".sql"));
    List<String> statements =
        new ArrayList<>(
            Section.statements(SETTINGS + (variant.isOrc() ? ORC_SETTINGS : "") + script));
    String statement = statements.remove(statements.size() - 1);
    return new Scenario(
        variant.database().replace('_', '-') + "-q" + number,
        BEYOND_HIVE_2.containsKey(number)
            ? Set.of("optional", BEYOND_HIVE_2.get(number))
            : Set.of("optional"),
        variant.database(),
        TpchTable.getTables().stream()
            .map(table -> table.getTableName())
            .filter(name -> Pattern.compile("\\b" + name + "\\b").matcher(script).find())
            .map(variant::fullName)
            .toList(),
        List.copyOf(statements),
        statement);
  }

  /** Hive has neither query 6's decimal literals nor query 13's list of column aliases. */
  private static String inHiveSql(String script) {
    return script
        .replaceAll("decimal '([\\d.]+)'", "$1BD")
        .replace("count(o_orderkey)", "count(o_orderkey) AS c_count")
        .replace("c_orders (c_custkey, c_count)", "c_orders");
  }
}
