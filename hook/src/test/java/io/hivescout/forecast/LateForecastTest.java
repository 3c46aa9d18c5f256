package io.hivescout.forecast;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import io.hivescout.forecast.split.Method;
import io.hivescout.settings.FixedValues;
import io.hivescout.settings.HiveKey;
import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What is left of a forecast whose files were listed when there is no time to cut them. */
class LateForecastTest {
  @ParameterizedTest
  @EnumSource(Method.class)
  void manyFilesAreEstimatedFromASample(Method method) {
    long truth = mappers(method, new TinyFiles(40_000, false)).value();

    Count late = mappers(method, new TinyFiles(40_000, true));

    assertThat(late.basis()).isEqualTo(Basis.ESTIMATE);
    assertThat(late.value()).isCloseTo(truth, withinPercentage(10));
    assertThat(truth).isBetween(late.low(), late.high());
  }

  @ParameterizedTest
  @EnumSource(Method.class)
  void fewFilesAreStillCounted(Method method) {
    assertThat(mappers(method, new TinyFiles(2_000, true)))
        .isEqualTo(mappers(method, new TinyFiles(2_000, false)))
        .returns(Basis.EXACT, Count::basis);
  }

  private static Count mappers(Method method, TinyFiles table) {
    Map<String, String> values =
        Map.of(HiveKey.INPUT_FORMAT.key(), method.className(), HiveKey.MAX_SPLIT.key(), "1000");
    return table.scanned(FixedValues.settings(values::get)).steps().get(0).tasks();
  }
}
