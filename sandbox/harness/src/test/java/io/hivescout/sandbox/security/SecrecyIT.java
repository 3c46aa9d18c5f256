package io.hivescout.sandbox.security;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.hivescout.sandbox.Engine;
import io.hivescout.sandbox.Result;
import io.hivescout.sandbox.Sandbox;
import io.hivescout.sandbox.TextData;
import io.hivescout.sandbox.faults.FaultyHive;
import io.hivescout.sandbox.protocol.Script;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** What the audit log must not hold, and where it must go. Every secret holds "secret" or 7777. */
final class SecrecyIT {
  private static final String QUERY = "select g, count(*) from t group by g";

  @AutoClose private static Sandbox hive;
  private static Path elsewhere;

  @BeforeAll
  static void start() {
    assumeTrue(Engine.selected().contains(Engine.MR), "records are made alike on both engines");
    hive =
        Sandbox.builder()
            .site("scout.audit.dir", "${audit.home}")
            .site("audit.home", "audit")
            .site("hive.exec.query.redactor.hooks", "io.hivescout.sandbox.faults.WordRedactor")
            .site("hive.strict.checks.cartesian.product", "false")
            .site("hive.exec.dynamic.partition.mode", "nonstrict")
            .start();
    elsewhere = hive.dir().resolve("elsewhere");
    for (String table : List.of("t", "classified", "target")) {
      hive.run("create table " + table + " (" + TextData.COLUMNS + ") partitioned by (dt string)");
    }
    for (int i = 0; i < 4; i++) {
      for (String table : List.of("t", "classified")) {
        hive.writeText(table + "/dt=secret-" + i + "/secret.gz", i == 0 ? 200_000 : 500);
        hive.run("alter table " + table + " add partition (dt = 'secret-" + i + "')");
      }
    }
    // Before Scout has read its settings or written anything.
    for (String prefix : List.of("", "hiveconf:", "system:", "hivevar:")) {
      hive.set(prefix + "scout.audit.dir=" + elsewhere, prefix + "audit.home=" + elsewhere);
    }
    assertThat(hive.run("explain " + QUERY).forecast()).isPresent();
  }

  @AfterEach
  void reset() {
    hive.resetSettings();
  }

  @Test
  void noSessionRedirectsTheLog() {
    hive.set(
        "scout.audit.dir=" + elsewhere, "audit.home=" + elsewhere, "scout.audit.retention=1ms");
    assertThat(hive.run("explain " + QUERY).forecast()).isPresent();
    if (hive.release().hasHiveServer2()) {
      String url =
          "/default?scout.audit.dir=%1$s;audit.home=%1$s#audit.home=%1$s".formatted(elsewhere);
      Script script = new Script("ann", url, List.of("explain " + QUERY));
      assertThat(hive.runScripts(List.of(script), 1).get(0).get(0).forecast()).isPresent();
    }
    assertThat(elsewhere).doesNotExist();
  }

  @Test
  void noLiteralCommentPartitionOrSettingIsRecorded() throws IOException {
    makeRulesTalkative();
    hive.set(
        "hivevar:word=secret",
        "fs.s3a.secret.key=secret",
        "mapreduce.job.name=secret",
        "scout.tez.slots=secret",
        "mapreduce.job.mapss=secret");
    List<String> statements =
        List.of(
            "explain select g from t where s = 'it\\'s secret' or s = \"a \\\"secret\\\"\" or s = 'a' 'secret' group by g",
            "explain select g -- secret's\nfrom t where s like '%${hivevar:word}%' and s != '-- secret' and s != '\\\\' and s != 'secret' group by g",
            "explain select /*+ mapjoin(secret) */ g as `it's` from t where s = 'secret' and id in (77770, -7777.5, 7777e2, 7777L, 7777BD) group by g",
            "explain select dt, count(*) from t where s != _UTF-8 0x7777 and current_date > date '7777-01-01' group by dt",
            "explain select a.s, 'secret' from t a left join t b on a.id = b.id where b.s = 'secret' order by a.s",
            "explain select a.s from t a, t b where a.s like concat(b.s, 'secret')",
            "explain select count(*) from t a join t b on a.dt = b.dt and a.dt like 'secret%'",
            "explain with c as (select g, count(*) n from t where s != 'secret' group by g) select * from c a join c b on a.n = b.g",
            "explain insert overwrite directory '"
                + hive.dir()
                + "/secret' select * from t where id > 7777",
            "explain insert into target partition (dt) values (7777, 1, 1, 'secret', 'secret')",
            "explain insert into target partition (dt) select * from t",
            "explain create table made comment 'secret' location '"
                + hive.dir()
                + "/secret' tblproperties ('key' = 'secret') as select * from t",
            "explain select transform (s) using 'secret' from t",
            "insert overwrite table target partition (dt = 'secret') select id, k, g, s from t");

    List<Result> results = statements.stream().map(hive::run).toList();

    assertThat(results).allSatisfy(result -> assertThat(result.forecast()).isPresent());
    assertThat(results.stream().flatMap(result -> result.audit().stream()).map(Object::toString))
        .anyMatch(record -> record.contains("\"rule\":"))
        .noneMatch(record -> record.contains("secret"))
        .noneMatch(record -> record.matches(".*\"(query|message|why)\":\"[^\"]*7777.*"));
    Path history = hive.auditDir().resolve("_history");
    FaultyHive.await("history is stored", () -> Files.exists(history));
    try (Stream<Path> files = Files.walk(history)) {
      assertThat(files.filter(file -> file.toString().endsWith(".txt")))
          .allSatisfy(file -> assertThat(file).content().doesNotContain("secret"));
    }
  }

  @Test
  void whatARedactorHidesIsInNoField() {
    makeRulesTalkative();

    String record =
        hive.run("explain select g, count(*) from classified group by g")
            .forecast()
            .orElseThrow()
            .toString();

    assertThat(record)
        .contains("from xxx", "\"table\":\"default.xxx\"", "of default.xxx")
        .doesNotContain("classified");
  }

  @Test
  void aRedactorThatFailsWithholdsTheStatement() {
    Result result =
        hive.run("explain select g as unredactable, count(*) as classified from t group by g");

    assertThat(result.forecast().orElseThrow().get("query").getAsString()).isEqualTo("?");
  }

  @Test
  void aNameCannotForgeALine() {
    String name = "`c\rforged\u001b[2J\u0085\u2028\nforged`";
    makeRulesTalkative();
    hive.set("scout.tune=x\rforged\u001b[2J", "scout.x\u0085forged\u2028=1");

    Result result = hive.run("explain select g as %s, count(*) from t group by g".formatted(name));

    assertThat(result.scoutLines())
        .anyMatch(line -> line.contains("scout.tune='x?forged?[2J'"))
        .noneMatch(line -> line.matches("(?s).*[\\p{Cc}\\p{Zl}].*"));
    assertThat(result.forecast().orElseThrow().get("query").getAsString())
        .contains("forged")
        .doesNotContainPattern("[\\p{Cc}\\p{Zl}]");
  }

  private static void makeRulesTalkative() {
    Stream.of(
            "unsplittable-input",
            "full-partition-scan",
            "skewed-key",
            "single-reducer",
            "repeated-cte",
            "cartesian-product",
            "too-few-reducers")
        .forEach(rule -> hive.set("scout.rule." + rule + ".threshold=0.000001"));
  }
}
