package io.hivescout.sandbox.tuning;

import io.hivescout.sandbox.Engine;
import io.hivescout.sandbox.Release;
import io.hivescout.sandbox.Result;
import io.hivescout.sandbox.Sandbox;
import io.hivescout.sandbox.SandboxBuilder;
import io.hivescout.sandbox.TextData;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Generated statements on seeded layouts give the same rows and files with tuning on and off. */
@Tag("long")
class DifferentialIT {
  private final Random random =
      new Random(Objects.hash(TextData.selectedSeed(), Release.selected().toString()));

  @ParameterizedTest
  @MethodSource("io.hivescout.sandbox.Engine#selected")
  void tuningChangesNoRows(Engine engine) {
    SandboxBuilder cluster =
        MisSizedCluster.configure(Sandbox.builder().engine(engine))
            .site(
                "hive.exec.reducers.bytes.per.reducer",
                String.valueOf(10_000 + random.nextInt(10_000)))
            .site("hive.exec.reducers.max", "4")
            .site("hive.exec.dynamic.partition.mode", "nonstrict")
            .site(
                "hive.exec.orc.split.strategy",
                List.of("BI", "ETL", "HYBRID").get(random.nextInt(3)));
    SoftAssertions softly = new SoftAssertions();
    int tuned = 0;
    try (Sandbox hive = cluster.start()) {
      List<GeneratedQuery> queries =
          Stream.concat(
                  GeneratedQuery.all(random, load(hive), engine).stream(),
                  GeneratedQuery.joins(random))
              .toList();
      for (GeneratedQuery query : queries) {
        tuned += compare(hive, query, softly) ? 1 : 0;
      }
      softly
          .assertThat(tuned)
          .as("statements that were tuned")
          .isGreaterThanOrEqualTo(queries.size() / 4);
    }
    softly.assertAll();
  }

  private List<String> load(Sandbox hive) {
    MisSizedCluster.text(hive, "few", 4 + random.nextInt(2), 5_000 + random.nextInt(9_000));
    MisSizedCluster.text(hive, "counted", 4 + random.nextInt(2), 5_000 + random.nextInt(9_000));
    hive.run("analyze table counted compute statistics for columns");
    hive.set("mapreduce.job.reduces=4");
    hive.run("create table columnar stored as orc as select * from few distribute by k");
    for (String table : List.of("buckets", "bucketed")) {
      hive.run(
          "create table "
              + table
              + " ("
              + TextData.COLUMNS
              + ") clustered by (k) sorted by (k) into 3 buckets");
    }
    hive.resetSettings();
    hive.run("insert into buckets select * from few");
    hive.run("create table by_g (id int, s string) partitioned by (g int)");
    hive.run(
        "create table headed ("
            + TextData.COLUMNS
            + ") tblproperties ('skip.header.line.count'='1')");
    hive.run("create external table export (line string) location '" + hive.dir() + "/export'");
    hive.run("create table upgraded like few");
    hive.run("alter table upgraded set tblproperties ('bucketing_version'='1')");
    hive.run("insert into upgraded select * from few");
    hive.run(
        "create temporary function rows_per_task as 'io.hivescout.sandbox.server.RowsPerTask'");
    return List.of("few", "counted", "columnar");
  }

  /** The untuned run goes first, so the tuned one has its history. Returns whether it was tuned. */
  private boolean compare(Sandbox hive, GeneratedQuery query, SoftAssertions softly) {
    List<String> expected = rows(hive, query, run(hive, query, List.of()));
    List<String> tuning = new ArrayList<>(List.of("scout.tune=all"));
    if (random.nextBoolean()) {
      // A pinned count moves every reducer that Scout believes it may move.
      tuning.addAll(List.of("scout.tune.reducers.min=3", "scout.tune.reducers.max=3"));
    }
    Result tuned = run(hive, query, tuning);
    List<String> changes = Audited.changes(tuned);
    softly
        .assertThat(rows(hive, query, tuned))
        .as("%s after %s", query, changes)
        .isNotEmpty()
        .isEqualTo(expected);
    softly.check(() -> Audited.assertExactCountsRan(tuned));
    if (query.frozen() != GeneratedQuery.Frozen.NOTHING) {
      softly
          .assertThat(changes)
          .as("%s", query)
          .noneMatch(
              change ->
                  query.frozen() == GeneratedQuery.Frozen.EVERYTHING
                      || change.startsWith("reducers"));
    }
    return !changes.isEmpty();
  }

  private static Result run(Sandbox hive, GeneratedQuery query, List<String> tuning) {
    hive.resetSettings();
    if (query.sql().startsWith("create")) {
      hive.run("drop table if exists target");
    }
    Stream.concat(query.settings().stream(), tuning.stream()).forEach(hive::set);
    hive.set("hivevar:dir=" + hive.dir());
    return hive.run(query.sql());
  }

  private static List<String> rows(Sandbox hive, GeneratedQuery query, Result result) {
    hive.set("hive.fetch.task.conversion=more");
    List<String> rows = query.check().isEmpty() ? result.rows() : hive.run(query.check()).rows();
    return query.ordered() ? rows : rows.stream().sorted().toList();
  }
}
