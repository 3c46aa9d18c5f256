package io.hivescout.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeout;

import io.hivescout.forecast.Forecast;
import io.hivescout.forecast.TinyFiles;
import io.hivescout.forecast.split.Method;
import io.hivescout.settings.FixedValues;
import io.hivescout.settings.HiveKey;
import io.hivescout.settings.ScoutSettings;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** The rules together, on a map-only scan of a partitioned table with combining off. */
class RuleBookTest {
  private static final String BROKEN = "cannot be read";

  private final Map<String, String> values =
      new HashMap<>(Map.of(HiveKey.INPUT_FORMAT.key(), Method.PER_FILE.className()));
  private final List<Throwable> failures = new ArrayList<>();

  @Test
  void aSmallJobIsQuiet() {
    assertThat(check(forecast(4), false)).isEmpty();
    assertThat(failures).isEmpty();
  }

  @Test
  void aHundredThousandFilesAreJudgedInLinearTime() {
    Forecast forecast = forecast(100_000);

    List<Finding> findings = assertTimeout(Duration.ofSeconds(20), () -> check(forecast, false));

    assertThat(findings).extracting(Finding::rule).containsExactly("small-input-files");
  }

  @Test
  void aKeyThatTheReleaseLacksIsNeverAdvised() {
    Forecast forecast = forecast(4);
    Fix fix = Fix.of(Fix.Reach.LIMITS, forecast.settings());

    assertThat(fix.set(HiveKey.SORT_DYNAMIC, true).suits(forecast)).isFalse();
    assertThat(fix.set(HiveKey.MAX_SPLIT, 1).suits(forecast)).isTrue();
  }

  @Test
  void aLateStatementIsStillBlocked() {
    values.put("scout.rule.small-input-files", "block");

    assertThat(check(forecast(100), true))
        .singleElement()
        .returns(Action.BLOCK, Finding::action)
        .returns("small-input-files", Finding::rule);
  }

  @Test
  void aFailureLosesNeitherOtherRulesNorOtherLimits() {
    Forecast forecast = forecast(100);
    values.put(HiveKey.MIN_SPLIT.key(), BROKEN);
    values.put("scout.limit.tasks", "1");
    values.put("scout.limit.partitions", "3");

    assertThat(check(forecast, false))
        .singleElement()
        .returns(Action.BLOCK, Finding::action)
        .extracting(Finding::message)
        .isEqualTo(
            "the statement reads 4 partitions, and scout.limit.partitions allows 3 partitions.");
    assertThat(failures).hasSizeGreaterThan(1);
  }

  private List<Finding> check(Forecast forecast, boolean late) {
    return RuleBook.check(
        forecast, Optional.empty(), new ScoutSettings(values::get), () -> late, failures::add);
  }

  private Forecast forecast(int files) {
    return new TinyFiles(files, false).scanned(FixedValues.settings(this::value));
  }

  private String value(String key) {
    if (BROKEN.equals(values.get(key))) {
      throw new IllegalStateException(key);
    }
    return values.get(key);
  }
}
