package io.hivescout.sandbox.demo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class ScriptTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "select 1; select 2;",
        "select 1;\nselect 2",
        "\u00A0select\u00A01;select 2",
        "\uFEFFselect 1;\r\nselect 2;\r\n",
        "-- old Macs\rselect 1;\rselect 2",
        ";;select 1 ;\n\n;\tselect 2; -- done; really",
        "-- it's; first\nselect 1 -- isn't; it\n; /* a;\n'b */ select/*;*/2",
        "select 1; select 2; QUIT; select 3;"
      })
  void findsTwoStatements(String text) {
    assertThat(Script.split(text)).map(Statement::sql).containsExactly("select 1", "select 2");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "select ';', \";\", `a;b`",
        "select 'it\\'s; -- fine', '\\\\'",
        "select '/* no; comment */', 'two\nlines;'",
        "select /*+ mapjoin(b) */ 1",
        "dfs -ls /tmp/*"
      })
  void leavesAStatementAsItIs(String sql) {
    assertThat(Script.split(sql + "; /* next */ use a"))
        .map(Statement::sql)
        .containsExactly(sql, "use a");
  }

  @Test
  void takesAVeryLongString() {
    String sql = "select '" + "a\\n;".repeat(100_000) + "'";

    assertThat(Script.split(sql)).map(Statement::sql).containsExactly(sql);
  }

  @Test
  void knowsWhereAStatementStartsAndWhatWasSaidOfIt() {
    assertThat(Script.split("use a;\r\n/*\n*/\n-- why\nselect\n1"))
        .containsExactly(
            new Statement(1, "use a", List.of()), new Statement(5, "select\n1", List.of("-- why")));
  }

  @Test
  void namesTheLineOfAQuoteThatIsNeverClosed() {
    assertThatThrownBy(() -> Script.split("use a;\nselect 'x;\nuse b;"))
        .hasMessage("line 2: this ' is never closed");
  }
}
