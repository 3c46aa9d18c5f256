package io.hivescout.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class RepeatedCteTest {
  private static final String WITH = "with c as (select k from t) ";

  @ParameterizedTest
  @ValueSource(
      strings = {
        WITH + "select * from c x join `C` y on x.k = y.k",
        WITH + "select * from c union all select * from c",
        WITH + "select * from c where k in (select k from c)",
        WITH + "insert overwrite table o select * from c, (select * from c) s",
        "explain " + WITH + "select * from c x, c y",
        "create table o as " + WITH + "select * from c x, c y"
      })
  void findsAClauseReadTwice(String statement) {
    assertThat(ctes(statement)).hasToString("[c x2]");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "show tables",
        WITH + "select * from c join db.c d",
        WITH + "from c insert into a select * insert into b select *",
        WITH + ", unused as (select * from c x, c y) select * from c",
        "with a as (select * from b), b as (select * from a) select * from a x, a y"
      })
  void findsNothingIn(String statement) {
    assertThat(ctes(statement)).isEmpty();
  }

  @Test
  void anInnerClauseHidesAnOuterOne() {
    assertThat(ctes(WITH + "select * from c, (with c as (select 1) select * from c) s")).isEmpty();
  }

  @Test
  void computationsMultiplyThroughOtherClausesButReferencesDoNot() {
    assertThat(ctes(WITH + ", d as (select * from c x, c y) select * from d p, d q, d r, c"))
        .extracting(RepeatedCte::name, RepeatedCte::computations, RepeatedCte::references)
        .containsExactly(tuple("d", 3, 3), tuple("c", 7, 3));
  }

  @Test
  void olderReleasesOverlookSubqueryExpressions() {
    assertThat(ctes(WITH + ", d as (select * from c) select * from c where k in (select k from d)"))
        .extracting(RepeatedCte::references, RepeatedCte::referencesBeforeHive4)
        .containsExactly(tuple(2, 1));
  }

  @Test
  void aLongChainOfDoublingsNeitherOverflowsNorTakesLong() {
    StringBuilder with = new StringBuilder("with c0 as (select 1)");
    for (int i = 1; i <= 3000; i++) {
      with.append(", c%d as (select * from c%d x, c%<d y)".formatted(i, i - 1));
    }
    assertThat(ctes(with + " select * from c3000"))
        .hasSize(3000)
        .last()
        .returns(Integer.MAX_VALUE, RepeatedCte::computations);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          select upper(k), count, rand from t   | false | false | false | false | false
          select * from t left semi join u on a | true  | false | false | false | false
          select k, sum(v) from t group by k    | false | true  | false | false | false
          select distinct k from t              | false | true  | false | false | false
          select COUNT(*), max(v) from t        | false | true  | true  | false | false
          select sum(v) + 1 from t              | false | true  | false | false | false
          select k from t where Rand() < 0.1    | false | false | false | true  | false
          select k from t limit 5               | false | false | false | false | true
          select * from other                   | true  | false | false | true  | false
          """)
  void tellsWhatTheClauseHolds(
      String body, boolean join, boolean aggregate, boolean fully, boolean random, boolean limit) {
    String with = "with other as (select uuid() from t, u), c as (" + body + ") ";
    assertThat(ctes(with + "select * from c x, c y"))
        .first()
        .returns(join, RepeatedCte::hasJoin)
        .returns(aggregate, RepeatedCte::hasAggregate)
        .returns(fully, RepeatedCte::isFullyAggregated)
        .returns(random, RepeatedCte::isNonDeterministic)
        .returns(limit, RepeatedCte::hasLimit);
  }

  private static List<RepeatedCte> ctes(String statement) {
    return Parser.shape(statement).repeatedCtes();
  }
}
