package io.hivescout.forecast;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.apache.hadoop.hive.ql.exec.Utilities;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class ReducerFormulaTest {
  @ParameterizedTest
  @CsvSource({
    // bytes, cap, reducers, as a power of two
    "   0, 10,  1, 1",
    " 100, 10,  1, 1",
    " 101, 10,  2, 2",
    " 500, 10,  5, 8",
    " 500,  7,  5, 4",
    " 800,  8,  8, 8",
    "1001, 10, 10, 8"
  })
  void takesOneForEachHundredBytesBegun(long bytes, long cap, long reducers, long powerOfTwo) {
    ReducerFormula formula = new ReducerFormula(100, cap);

    assertThat(formula.reducers((double) bytes)).isEqualTo(reducers);
    assertThat(formula.powerOfTwo((double) bytes)).isEqualTo(powerOfTwo);
  }

  @Test
  void agreesWithHive() {
    Random random = new Random(Long.getLong("seed", 1));
    for (int i = 0; i < 20_000; i++) {
      long each = 1 + random.nextLong(1L << random.nextInt(40));
      long bytes =
          Math.max(0, each * random.nextInt(1 << random.nextInt(20)) + random.nextInt(3) - 1);
      int cap = 1 + random.nextInt(1 << random.nextInt(14));
      ReducerFormula formula = new ReducerFormula(each, cap);
      String trial = bytes + " bytes, " + each + " each, at most " + cap;

      assertThat(formula.reducers((double) bytes))
          .as(trial)
          .isEqualTo(Utilities.estimateReducers(bytes, each, cap, false));
      assertThat(formula.powerOfTwo((double) bytes))
          .as(trial)
          .isEqualTo(Utilities.estimateReducers(bytes, each, cap, true));
    }
  }
}
