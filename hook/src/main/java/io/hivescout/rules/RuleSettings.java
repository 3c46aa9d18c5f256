package io.hivescout.rules;

import io.hivescout.settings.ScoutSettings;
import io.hivescout.settings.Setting;
import io.hivescout.settings.Syntax;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/** A rule's {@code scout.rule.*} keys. */
final class RuleSettings {
  private final Rule rule;
  private final Setting<Action> action;
  private final Optional<Setting<Double>> threshold;

  RuleSettings(Rule rule) {
    String key = "scout.rule." + rule.id();
    this.rule = rule;
    this.action =
        Setting.of(key, Syntax.oneOf(Action.class), rule.action().name().toLowerCase(Locale.ROOT));
    this.threshold =
        rule.threshold().isEmpty()
            ? Optional.empty()
            : Optional.of(Setting.of(key + ".threshold", Syntax.FACTOR, rule.threshold()));
  }

  Rule rule() {
    return rule;
  }

  Action action(ScoutSettings settings) {
    return settings.get(action);
  }

  double threshold(ScoutSettings settings) {
    return threshold.map(settings::get).orElse(1.0);
  }

  Stream<Setting<?>> all() {
    return Stream.concat(Stream.of(action), Streams.of(threshold));
  }
}
