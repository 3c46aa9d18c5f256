package io.hivescout.sql;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FingerprintTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '§',
      textBlock =
          """
          select a from t where d='x' | SELECT /*+ hint */ `A` /* c */ FROM T  WHERE d = "y"; -- c
          where d = date '2026-01-01' | where d = '2027-02-02'
          where a between 1 and 2 or b = true | where a between -1.5 and +2e3 or b = false
          where a in (1) | where a in (1, -2, 'x', null)
          where (a, b) in ((1, 2)) | where (a, b) in ((1, 2), (3, 4), (5, 6))
          a in (cast('x' as date), b) | a in (cast('x' as date), cast('y' as date), b)
          insert into t values (1, 'a') | insert into t values (2, null), (3, array(1, 2))
          d - interval 1 day | d - interval '7' days
          select 1 | explain select 2
          select 1 | EXPLAIN VECTORIZATION ONLY DETAIL select 1
          select 1 | explain analyze select 1
          analyze table t compute statistics | explain analyze table t compute statistics
          order by 1 limit 1, 2 | order by 1 limit 3, 4
          group by f(a, 1), 2 * b | group by f(a, 2), 3 * b
          group by a union select a, 1 from t | group by a union select a, 2 from t
          """)
  void isTheSameFor(String one, String other) {
    assertThat(fingerprint(one)).isEqualTo(fingerprint(other));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          from 2026_sales | from 2026_costs
          select `a b` | select a b
          where a - 1 > b | where a + 1 > b
          where a is true | where a is false
          where a in (b) | where a in (c)
          where a in (select b, b from t) | where a in (select b from t)
          select f(1, 2) | select f(1)
          (values (1)) a join b | (values (1)) a join c
          group by 1 | group by 2
          group by f(a), 2 having b | group by f(a), 3 having b
          group by rollup (1, 2) | group by rollup (1, 3)
          order by 1 desc, 2 limit 5 | order by 1 desc, 3 limit 5
          """)
  void differsFor(String one, String other) {
    assertThat(fingerprint(one)).isNotEqualTo(fingerprint(other));
  }

  @Test
  void dependsOnTheDatabaseButNotOnItsCase() {
    Sql sql = Sql.of("select a from t");
    assertThat(sql.fingerprint("sales"))
        .isEqualTo(sql.fingerprint("SALES"))
        .isNotEqualTo(sql.fingerprint("costs"));
  }

  @Test
  void readsALongStatementToItsEnd() {
    String start = "select " + "a, ".repeat(10_000) + "b in (";
    assertThat(fingerprint(start + "f(1), ".repeat(10_000) + "f(2)) from t"))
        .isEqualTo(fingerprint(start + "f(3)) from t"))
        .isNotEqualTo(fingerprint(start + "f(3)) from u"));
  }

  @Test
  void staysWhatRecordedHistoryExpects() {
    assertThat(fingerprint("select a from t where b in (1, 2) group by 1"))
        .isEqualTo("dfc16811f2ae7029");
  }

  private static String fingerprint(String text) {
    return Sql.of(text).fingerprint("default");
  }
}
