package io.hivescout.sandbox.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import io.hivescout.sandbox.Engine;
import io.hivescout.sandbox.Project;
import io.hivescout.sandbox.Result;
import io.hivescout.sandbox.Sandbox;
import io.hivescout.sandbox.TextData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** The SQL in conf/, over a log that Scout has just written. */
final class AuditTableIT {
  private static final String GROUP_BY = "select g, count(*) from t group by g";

  @Test
  @Tag("long")
  void hiveAnswersFromTheLog() throws IOException {
    try (Sandbox hive =
        Sandbox.builder()
            .engine(Engine.selected().get(0))
            .site("hive.auto.convert.join", "false")
            .start()) {
      hive.run("create table t (" + TextData.COLUMNS + ")");
      hive.writeText("t/a", 20_000);
      hive.run("explain " + GROUP_BY).audit();
      hive.set("scout.tune=reducers", "scout.tune.reducers.min=3");
      Result tuned = hive.run(GROUP_BY);
      assertThat(tuned.scoutLines()).anyMatch(line -> line.startsWith("Scout tuned"));
      assertThat(tuned.outcome()).isPresent();
      hive.set(
          "scout.tune=none",
          "mapreduce.job.reduces=14",
          "hive.merge.mapredfiles=false",
          "hive.stats.column.autogather=false");
      hive.run("create table crumbs as select * from t distribute by id").audit();
      hive.resetSettings();
      hive.set("scout.enabled=false", "hive.exec.reducers.max=1");
      repeatTheLogAndAddABadLine(hive.auditDir());

      run(hive, "audit-table.sql");
      List<List<String>> answers = run(hive, "audit-queries.sql");

      assertThat(answers).hasSize(6);
      assertThat(answers.get(0))
          .anyMatch(
              row ->
                  row.matches("\\w+\ttoo-many-reducers\t1\t\\d+\t.*set .*\tcreate table crumbs.*"));
      assertThat(answers.get(1)).contains("too-many-reducers\t" + user(hive) + "\t1");
      assertThat(answers.get(2)).containsExactly("default.crumbs\t1\t14");
      assertThat(answers.get(3)).singleElement().asString().matches("\\w+\t(?i:null)\t[\\d.]+");
      assertThat(answers.get(4)).anyMatch(row -> row.matches("exact\t([1-4])\t\\1\t\\1"));
      assertThat(
              answers.get(5).stream()
                  .mapToInt(row -> Integer.parseInt(row.split("\t", -1)[1]))
                  .sum())
          .isEqualTo(2);
    }
  }

  private static String user(Sandbox hive) {
    return hive.run("select user_name from scout_forecasts limit 1").rows().get(0);
  }

  private static void repeatTheLogAndAddABadLine(Path auditDir) throws IOException {
    try (Stream<Path> files = Files.walk(auditDir)) {
      for (Path file :
          files.filter(path -> path.toString().matches(".*/date=[^/]+/scout-[^/]+")).toList()) {
        Files.writeString(
            file.resolveSibling("again-" + file.getFileName()),
            Files.readString(file) + "{\"v\":1,\"ev\n");
      }
    }
  }

  private static List<List<String>> run(Sandbox hive, String script) throws IOException {
    String text = Files.readString(Project.root().resolve("conf").resolve(script));
    return Splitter.on(';')
        .trimResults()
        .omitEmptyStrings()
        .splitToStream(text.replaceAll("(?m)^--.*", ""))
        .map(sql -> hive.run(sql).rows())
        .toList();
  }
}
