package io.hivescout.sql;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class MaskingTest {
  @ParameterizedTest
  @CsvSource(
      delimiterString = "=>",
      quoteCharacter = '§',
      textBlock =
          """
          select g, count(*) from logs where dt = '2026' group by g => select g, count(*) from logs where dt = ? group by g
          partition (dt="x", hour=07, live=true) => partition (dt=?, hour=?, live=?)
          a = 'it\\'s' and b = 'it''s' and c = 'x' "y" => a = ? and b = ? and c = ?
          a = 'x\\\\' and b = "it's" and c = "{\\"k\\":1}" or d => a = ? and b = ? and c = ? or d
          a = '--' and b = '/*' and c = '`' => a = ? and b = ? and c = ?
          f(1, 1.5, 1., 1e9, 1.5E-3, 1L, 1S, 1Y, 1.5BD, 1D, 10M, 0xFF) => f(?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)
          a between -1 and +2 and b - 3 > (c) - 4 * -5 => a between ? and ? and b - ? > (c) - ? * ?
          f(_UTF-8 'x', _utf8 0x41, DATE '2026-01-01', timestamp'x') => f(?, ?, ?, ?)
          d + interval '1-2' year to month - 3 days => d + interval ? year to month - ? days
          a is true or b is not false or c is null => a is true or b is not false or c is null
          select t1.c2 from 2026_sales t1 => select t1.c2 from 2026_sales t1
          select `it's`, `a``--b`, 'x' from t => select `it's`, `a``--b`, ? from t
          a /* it's /* nested */ secret */ b/**/c -- secret => a b c
          select /*+ mapjoin(secret) */ a => select /*+ */ a
          """)
  void hidesLiteralsAndComments(String text, String masked) {
    assertThat(Sql.of(text).masked()).isEqualTo(masked);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a = 'secret",
        "a = 'it's secret' and b = 'secret'",
        "a = 'secret\\' and b = 'secret'",
        "a = `secret",
        "a = /* secret /* */ secret",
        "a = ‘secret’",
        "a = \"name\\\" or b = '\" secret \"' or \"name\\\" = '\"secret\"'"
      })
  void stopsAtTheFirstQuoteWhenTheQuotingIsInDoubt(String text) {
    assertThat(Sql.of(text).masked()).isEqualTo("a = ?...");
  }

  @Test
  void leavesOneLineWithoutControlCharacters() {
    String text = "\n select\t`a\r\n\u001b\u2028\u202eb` -- it's\r\0from\u0085 t\n";
    assertThat(Sql.of(text).masked()).isEqualTo("select `a     b` from t");
  }

  @ParameterizedTest
  @ValueSource(strings = {"a,", "(", "in(", "in(1,", "/*", "'", "\"\\\"", "`", "-", "1", "1.", " "})
  @Timeout(20)
  void takesLinearTimeAndBoundsItsOutput(String unit) {
    Sql sql = Sql.of(unit.repeat(2_000_000));
    assertThat(sql.masked()).hasSizeLessThanOrEqualTo(Sql.MAX_MASKED_LENGTH);
    assertThat(sql.fingerprint("default")).matches("[0-9a-f]{16}");
  }

  @Test
  void cutsBetweenCharactersNotInsideOne() {
    assertThat(Masking.mask("`a😀😀😀`", 8)).isEqualTo("`a😀...");
  }
}
