package io.hivescout.sandbox.tuning;

import io.hivescout.sandbox.Engine;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * A statement made from a template and random parts.
 *
 * @param ordered whether the order of its rows is promised
 * @param frozen a part of the plan that tuning must leave alone
 * @param check reads back what it wrote, file by file where the files are promised; empty for a
 *     query
 */
record GeneratedQuery(
    String sql, boolean ordered, Frozen frozen, List<String> settings, String check) {
  enum Frozen {
    NOTHING,
    REDUCERS,
    EVERYTHING
  }

  private static final String BY_FILE =
      "select regexp_extract(INPUT__FILE__NAME, '[^/]*$', 0), id from ";

  /** One statement of each kind. */
  static List<GeneratedQuery> all(Random random, List<String> tables, Engine engine) {
    Supplier<String> table = () -> tables.get(random.nextInt(tables.size()));
    Supplier<String> key = () -> List.of("g", "k", "k % 7", "g, k % 3").get(random.nextInt(4));
    Supplier<String> filter =
        () ->
            List.of(
                    "k < " + (5 + random.nextInt(60)),
                    "g <> " + random.nextInt(5),
                    "s like '%a" + (char) ('a' + random.nextInt(26)) + "%'")
                .get(random.nextInt(3));
    Supplier<String> rows =
        () -> "select id, k, g, s from " + table.get() + " where " + filter.get();
    String grouping = key.get();
    List<String> shuffleJoin = List.of("hive.auto.convert.join=false");
    List<String> bucketJoin =
        List.of(
            "hive.optimize.bucketmapjoin=true",
            "hive.auto.convert.sortmerge.join=true",
            "hive.optimize.bucketmapjoin.sortedmerge=true",
            "hive.auto.convert.join.noconditionaltask.size=10");
    return List.of(
        query(
            "select %s, count(*), sum(id), min(s) from (%s) t group by %1$s"
                .formatted(grouping, rows.get()),
            Frozen.NOTHING,
            List.of("hive.map.aggr=" + random.nextBoolean())),
        query(
            "select g, count(distinct k) from (%s) t group by g".formatted(rows.get()),
            Frozen.NOTHING,
            List.of("hive.groupby.skewindata=" + random.nextBoolean())),
        query(
            "select a.g, count(*), max(b.s) from (%s) a %s join (%s) b on a.id = b.id group by a.g"
                .formatted(
                    rows.get(),
                    List.of("", "left outer", "full outer").get(random.nextInt(3)),
                    rows.get()),
            Frozen.NOTHING,
            shuffleJoin),
        query(
            "select g, count(*) from (%s union all %s) u group by g"
                .formatted(rows.get(), rows.get()),
            Frozen.NOTHING,
            List.of("hive.tez.auto.reducer.parallelism=true")),
        query(
            "select g, k % 2, count(*) from (" + rows.get() + ") t group by g, k % 2 with rollup",
            Frozen.NOTHING,
            List.of()),
        query(
            "select count(*), sum(id), max(s) from (%s) t".formatted(rows.get()),
            Frozen.REDUCERS,
            List.of()),
        new GeneratedQuery(rows.get() + " order by id, s", true, Frozen.REDUCERS, List.of(), ""),
        new GeneratedQuery(
            "select id from (%s) t order by id desc limit 7".formatted(rows.get()),
            true,
            Frozen.REDUCERS,
            List.of(),
            ""),
        query(
            "select count(*) from (%s limit 50) t".formatted(rows.get()),
            Frozen.EVERYTHING,
            List.of()),
        query(
            "select count(*), sum(a.k * b.k) from (select k from %s where id < 200000) a cross join (select k from %s where id < 200000) b"
                .formatted(table.get(), table.get()),
            Frozen.REDUCERS,
            List.of("hive.auto.convert.join=false", "hive.strict.checks.cartesian.product=false")),
        query(
            "select g, count(*) from %s tablesample (bucket 1 out of 3 on id) t group by g"
                .formatted(table.get()),
            Frozen.EVERYTHING,
            List.of()),
        query(
            "select g, count(*) from %s tablesample (5 rows) t group by g".formatted(table.get()),
            Frozen.EVERYTHING,
            List.of()),
        query(
            "select a, count(*) from (select transform(g) using 'head -n 9' as a from (select * from %s where id < 900000) s) t group by a"
                .formatted(table.get()),
            Frozen.EVERYTHING,
            List.of()),
        query(
            "select cast(rand(7) * 4 as int) r, id from %s where id < 400000 distribute by id"
                .formatted(table.get()),
            Frozen.EVERYTHING,
            List.of()),
        query("select rows_per_task(id) as n from " + table.get(), Frozen.EVERYTHING, List.of()),
        query(
            "select count(b.id) from few a left join columnar b on a.id = b.id and rand(7) * a.k < 20",
            Frozen.EVERYTHING,
            List.of("hive.auto.convert.join=false", "hive.cbo.enable=false")),
        query(
            "select id, rank() over (partition by g order by id) from (%s) t".formatted(rows.get()),
            Frozen.NOTHING,
            List.of()),
        query(
            "select count(*), sum(a.id) from buckets a join buckets b on a.k = b.k where a.id < 500000",
            Frozen.REDUCERS,
            bucketJoin),
        write(
            "create table target as " + rows.get() + " distribute by k",
            Frozen.NOTHING,
            List.of(),
            "select * from target"),
        write(
            "insert overwrite table by_g partition (g) select id, s, g from (%s) t"
                .formatted(rows.get()),
            Frozen.NOTHING,
            List.of(),
            "select * from by_g"),
        write(
            "create table target as " + rows.get() + " cluster by id",
            Frozen.EVERYTHING,
            List.of(),
            BY_FILE + "target"),
        write(
            "create table target as " + rows.get() + " distribute by g sort by id",
            Frozen.EVERYTHING,
            List.of(),
            BY_FILE + "target"),
        write(
            "insert overwrite table headed " + rows.get(),
            Frozen.EVERYTHING,
            List.of("hive.merge.mapfiles=" + random.nextBoolean()),
            "select count(*) from headed"),
        write(
            "insert overwrite table headed " + rows.get() + " distribute by k",
            Frozen.EVERYTHING,
            List.of(),
            "select count(*) from headed"),
        write(
            "insert overwrite directory '${dir}/export' row format delimited fields terminated by ',' select concat(s, ',', k), id from "
                + table.get()
                + " distribute by id",
            Frozen.NOTHING,
            List.of(),
            "select * from export"),
        write(
            "insert overwrite table bucketed " + rows.get(),
            Frozen.REDUCERS,
            List.of(),
            BY_FILE + "bucketed"),
        write(
            "insert overwrite table by_g partition (g = 9) select k, max(s) from (%s) t group by k"
                .formatted(rows.get()),
            engine == Engine.MR ? Frozen.REDUCERS : Frozen.NOTHING,
            List.of("hive.exec.infer.bucket.sort=true"),
            "select * from by_g where g = 9"));
  }

  /**
   * Joins whose sides might hash equal keys apart, which goes unseen while there is one reducer.
   */
  static Stream<GeneratedQuery> joins(Random random) {
    return Stream.of(
            "few a join upgraded b on a.id = b.id",
            "few a join columnar b on a.id = b.id join few c on b.s = c.s",
            "few a join (select id from upgraded union all select id from columnar) b on a.id = b.id",
            "few a join (select id, count(*) n from columnar group by id) b on a.id = b.id",
            "few a join columnar b on cast(a.id as decimal(12, 2)) = cast(b.id as bigint)",
            "few a join columnar b on cast(a.s as char(90)) = cast(b.s as varchar(80))")
        .map(
            join ->
                query(
                    "select count(*), sum(a.id) from " + join,
                    Frozen.NOTHING,
                    List.of(
                        "hive.auto.convert.join=false",
                        "hive.vectorized.execution.enabled=" + random.nextBoolean(),
                        "scout.tune.reducers.min=5",
                        "scout.tune.reducers.max=5")));
  }

  private static GeneratedQuery query(String sql, Frozen frozen, List<String> settings) {
    return new GeneratedQuery(sql, false, frozen, settings, "");
  }

  private static GeneratedQuery write(
      String sql, Frozen frozen, List<String> settings, String check) {
    return new GeneratedQuery(sql, false, frozen, settings, check);
  }

  @Override
  public String toString() {
    return sql;
  }
}
