package io.hivescout.sandbox.demo;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.ObjectArrays;
import io.hivescout.sandbox.Engine;
import io.hivescout.sandbox.Release;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

final class DemoIT {
  private final StringWriter out = new StringWriter();
  private final StringWriter err = new StringWriter();

  @TempDir Path temp;

  @Test
  void theTourShowsForecastsBesideWhatRan() {
    Engine engine = Engine.selected().get(0);

    assertThat(demo("--hive=" + Release.selected(), "--engine=" + engine)).as("%s", err).isZero();

    assertThat(out.toString())
        .contains("Scout: ", "... 100 rows in all", "Missed: 0.")
        .containsPattern("(?i)Stage-1 reducer?( 2)? +1 exact +1  right")
        .containsPattern("Stage-\\d merge +1 .* 1  right")
        .doesNotContain("INFO", "WARN", "Query ID");
    assertThat(temp.resolve("report.html"))
        .content()
        .contains("5 statements", "5 succeeded", "from clicks group by region", "<circle");
  }

  @Test
  void aScriptLoadsACopyOfItsDataAndStopsAtTheFirstFailure() throws IOException {
    Path data = Files.writeString(temp.resolve("my names.txt"), "Zoë;\nZoë;\n");
    String script =
        """
        \uFEFFcreate table names (name string); -- it's small; really
        load data inpath '%s' into table names;
        select name, count(*) from names where name != ';' group by name;
        select nothing from names;
        select 'never'"""
            .formatted(Path.of("").toAbsolutePath().relativize(data));
    Path file = Files.writeString(temp.resolve("my.sql"), script.replace("\n", "\r\n"));

    assertThat(demo("--hive=" + Release.selected(), file.toString())).isEqualTo(1);

    assertThat(out.toString()).contains("Zoë;\t2").doesNotContain("never");
    assertThat(err.toString()).contains("the statement at line 4 failed", "'nothing'");
    assertThat(data).exists();
  }

  @Test
  void mistakesAreNamedBeforeHiveStarts() throws IOException {
    Path wide = Files.writeString(temp.resolve("wide.sql"), "select 1", UTF_16);
    Path blank = Files.writeString(temp.resolve("blank.sql"), "-- to do\n");

    assertThat(demo("--hive", "3")).isEqualTo(2);
    assertThat(demo("missing.sql")).isEqualTo(2);
    assertThat(demo(wide.toString())).isEqualTo(2);
    assertThat(demo(blank.toString())).isEqualTo(2);

    assertThat(err.toString())
        .hasLineCount(4)
        .contains("choose from [2.3.10", "missing.sql: no such file", "not UTF-8", "no statement");
  }

  private int demo(String... arguments) {
    return DemoCommand.commandLine()
        .setOut(new PrintWriter(out, true))
        .setErr(new PrintWriter(err, true))
        .execute(ObjectArrays.concat("--report=" + temp.resolve("report.html"), arguments));
  }
}
