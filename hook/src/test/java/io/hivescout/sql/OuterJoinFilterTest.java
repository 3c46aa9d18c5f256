package io.hivescout.sql;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OuterJoinFilterTest {
  private static final String LEFT_JOIN = "select * from a left join b on a.k = b.k where ";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "b.v = 1",
        "a.v = 1 and `B`.V <> a.v",
        "b.v is not null",
        "not (b.v is null)",
        "b.v not in (1, 2)",
        "b.v in (select v from c)",
        "b.v not between 1 and 2",
        "a.v between b.v and 2",
        "b.v not like 'x%'",
        "b.v rlike 'x'",
        "b.v",
        "b.v.field[0] > 1",
        "cast(b.v as int) + 1 > 2",
        "lower(b.v) = 'x' or (b.w = 2 and a.v = 3)",
        "b.v > 1 and b.v < 5 and nvl(b.w, 0) = 0"
      })
  void rejectsNulls(String where) {
    assertThat(filters(LEFT_JOIN + where)).hasToString("[b.v LEFT REJECTS_NULLS]");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "coalesce(b.v, 0) = 0",
        "NVL(b.v, 'x') <> 'y'",
        "b.v = 1 or b.k is null",
        "not (b.v <=> 1)"
      })
  void toleratesNulls(String where) {
    assertThat(filters(LEFT_JOIN + where)).hasToString("[b.v LEFT TOLERATES_NULLS]");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a.v = 1",
        "v = 1",
        "b.k is null",
        "b.k is null or b.v is null",
        "b.k is null or a.v <> b.v",
        "a.v = 1 or b.v = 1",
        "a.v in (b.v, 1)",
        "a.v not between b.v and 2",
        "my_udf(b.v) = 1",
        "b.v not in (select v from c)",
        "exists (select 1 from c b where b.v = 1)"
      })
  void findsNothingIn(String where) {
    assertThat(filters(LEFT_JOIN + where)).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a join b on p                                             | []
          a left semi join b on p                                   | []
          a right join b on p                                       | [a.v RIGHT REJECTS_NULLS]
          a full join db.b on p | [a.v FULL REJECTS_NULLS, b.v FULL REJECTS_NULLS]
          a join b on p right join c on p | [a.v RIGHT REJECTS_NULLS, b.v RIGHT REJECTS_NULLS]
          a left join t tablesample (1 percent) b on p join c on p  | [b.v LEFT REJECTS_NULLS]
          a left join (select 1 v) b on p                           | [b.v LEFT REJECTS_NULLS]
          a left join b lateral view explode(x) e as y on p         | [b.v LEFT REJECTS_NULLS]
          (select * from a left join b on p) b                      | []
          """)
  void knowsWhichSidesSupplyNulls(String from, String expected) {
    assertThat(filters("select * from " + from + " where a.v = 1 and b.v = 1"))
        .hasToString(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "explain insert into o " + LEFT_JOIN + "b.v = 1",
        "create table o as select * from (" + LEFT_JOIN + "b.v = 1) s",
        "with c as (" + LEFT_JOIN + "b.v = 1) select * from c x, c y",
        "from a left join b on p insert into x select * insert into y select * where b.v = 1"
      })
  void looksInside(String statement) {
    assertThat(filters(statement)).hasToString("[b.v LEFT REJECTS_NULLS]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a left join b on p where own = 1            | [b.own LEFT REJECTS_NULLS]
          a left join db.b x on p where OWN + v > 1   | [x.own LEFT REJECTS_NULLS]
          a left join b on p where own is null        | []
          a left join b on p where own = 1 or v = 1   | []
          b left join a on p where own = 1            | []
          a left join b using (own) where own = 1     | []
          """)
  void findsTheTableOfABareColumn(String rest, String expected) {
    assertThat(filters("select * from " + rest)).hasToString(expected);
  }

  @Test
  void followsVeryLongConditions() {
    String where = "b.v = 0" + " or b.v = 1".repeat(20_000);
    String sum = " and b.w" + " + 1".repeat(20_000) + " > 0";
    assertThat(filters(LEFT_JOIN + "(" + where + ")" + sum))
        .hasToString("[b.v LEFT REJECTS_NULLS]");
  }

  @Test
  void leavesTheTreeAsItWas() {
    ASTNode tree = Parser.parse(LEFT_JOIN + "b.v between 1 and 2");
    String before = tree.dump();
    assertThat(Shape.of(tree).outerJoinFilters((table, column) -> false)).hasSize(1);
    assertThat(tree.dump()).isEqualTo(before);
  }

  private static List<OuterJoinFilter> filters(String statement) {
    return Parser.shape(statement)
        .outerJoinFilters((table, column) -> table.equals("b") && column.equals("own"));
  }
}
