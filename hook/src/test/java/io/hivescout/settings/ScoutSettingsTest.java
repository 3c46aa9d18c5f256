package io.hivescout.settings;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;

final class ScoutSettingsTest {
  @Test
  void defaults() {
    ScoutSettings settings = new ScoutSettings(key -> null);

    Map<String, Optional<?>> values =
        Setting.GENERAL.stream().collect(toMap(Setting::key, settings::find));

    assertThat(values)
        .isEqualTo(
            Map.of(
                "scout.enabled", Optional.of(true),
                "scout.budget", Optional.of(Duration.ofSeconds(1)),
                "scout.console", Optional.of(ConsoleLevel.AUTO),
                "scout.tune", Optional.of(Set.of()),
                "scout.tune.reducers.min", Optional.empty(),
                "scout.tune.reducers.max", Optional.empty(),
                "scout.tez.slots", Optional.empty(),
                "scout.limit.tasks", Optional.empty(),
                "scout.limit.bytes", Optional.empty(),
                "scout.limit.partitions", Optional.empty()));
    assertThat(settings.find(Setting.AUDIT_RETENTION)).isEmpty();
    assertThat(settings.complaints()).isEmpty();
  }

  @Test
  void aBlankValueUnsets() {
    ScoutSettings settings = new ScoutSettings(key -> " ");

    assertThat(settings.get(Setting.ENABLED)).isTrue();
    assertThat(settings.complaints()).isEmpty();
  }

  @Test
  void aBadValueYieldsTheDefaultAndOneComplaintHoweverOftenItIsRead() {
    ScoutSettings settings = new ScoutSettings(Map.of("scout.console", "loud")::get);

    assertThat(settings.get(Setting.CONSOLE)).isEqualTo(ConsoleLevel.AUTO);
    assertThat(settings.complaints())
        .containsExactly(
            "scout.console='loud' is not valid: expected one of auto, full, warnings, off; using auto");
  }

  @Test
  void complainsInOneLineOfASettingThatNothingRead() {
    ScoutSettings settings = new ScoutSettings(Map.of("scout.limit.tasks", "a\nlot")::get);

    assertThat(settings.complaints())
        .containsExactly(
            "scout.limit.tasks='a?lot' is not valid: expected a whole number above 0; left unset");
  }
}
