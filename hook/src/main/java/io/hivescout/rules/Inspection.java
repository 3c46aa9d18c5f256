package io.hivescout.rules;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.hivescout.forecast.Count;
import io.hivescout.forecast.Forecast;
import io.hivescout.plan.Engine;
import io.hivescout.plan.Plan;
import io.hivescout.plan.Vertex;
import io.hivescout.settings.HiveKey;
import io.hivescout.settings.HiveSettings;
import io.hivescout.settings.ScoutSettings;
import io.hivescout.sql.Shape;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.LongPredicate;
import java.util.stream.Stream;

/** One rule's look at one statement. */
final class Inspection {
  /** However low the data's size, this many spare tasks or files are not worth a word. */
  private static final int FEW = 10;

  private final RuleSettings rule;
  private final Forecast forecast;
  private final Optional<Shape> shape;
  private final ScoutSettings settings;
  private final BooleanSupplier isLate;
  private final Targets targets;
  private final double threshold;

  Inspection(
      RuleSettings rule,
      Forecast forecast,
      Optional<Shape> shape,
      ScoutSettings settings,
      Targets targets,
      BooleanSupplier isLate) {
    this.rule = rule;
    this.forecast = forecast;
    this.shape = shape;
    this.settings = settings;
    this.targets = targets;
    this.isLate = isLate;
    this.threshold = rule.threshold(settings);
  }

  Forecast forecast() {
    return forecast;
  }

  Plan plan() {
    return forecast.plan();
  }

  boolean isOnTez() {
    return plan().engine() == Engine.TEZ;
  }

  HiveSettings hive() {
    return forecast.settings();
  }

  ScoutSettings scout() {
    return settings;
  }

  Optional<Shape> shape() {
    return shape;
  }

  Targets targets() {
    return targets;
  }

  double threshold() {
    return threshold;
  }

  /** Whether the budget leaves time for more than the finding itself. */
  boolean hasTime() {
    return !isLate.getAsBoolean();
  }

  boolean mayBlock() {
    return rule.action(settings) == Action.BLOCK;
  }

  /** Whether a number of tasks or files is the threshold times too high, and by more than a few. */
  boolean isWasteful(double count, double needed) {
    return count > threshold * needed && count - needed > Math.min(FEW, 2 * threshold);
  }

  /** Whether one task's bytes are the threshold times its target. */
  boolean overloads(double bytes, double target) {
    return bytes > threshold * target;
  }

  /**
   * Starts a finding of this rule.
   *
   * @param certain whether it holds even at the low end of the range, and so may block
   */
  Finding.Builder finding(boolean certain) {
    return Finding.builder()
        .rule(rule.rule().id())
        .revealsSize(rule.rule().revealsSize())
        .action(certain && mayBlock() ? Action.BLOCK : Action.WARN);
  }

  /** Starts a finding about a setting, which a session is told once for each value. */
  Finding.Builder findingAbout(String key) {
    return once(Stream.of(key));
  }

  Finding.Builder findingAbout(List<HiveKey> keys) {
    return once(keys.stream().map(HiveKey::key));
  }

  /** A value may be a secret, so only its hash is kept. */
  private Finding.Builder once(Stream<String> keys) {
    return finding(true)
        .cost(FEW)
        .onceKey(
            keys.map(key -> key + "#" + Objects.hashCode(hive().values().effective(key)))
                .collect(joining(" ", rule.rule().id() + " ", "")));
  }

  /**
   * The first safe fix after which a count is acceptable, with that count. With no time left for
   * what-ifs, the first safe fix and no promise.
   */
  Optional<Advice> firstThatWorks(
      Stream<Fix> fixes, Function<Forecast, Count> measure, String noun, LongPredicate acceptable) {
    for (Fix fix : fixes.filter(candidate -> candidate.suits(forecast)).collect(toList())) {
      if (!hasTime()) {
        return Optional.of(fix.promising(""));
      }
      Count after = measure.apply(fix.appliedTo(forecast));
      if (after.isKnown() && acceptable.test(after.value())) {
        return Optional.of(fix.promising(after.describe(noun)));
      }
    }
    return Optional.empty();
  }

  /** The same for the tasks of one vertex. */
  Optional<Advice> firstThatWorks(Stream<Fix> fixes, Vertex vertex, LongPredicate acceptable) {
    return firstThatWorks(fixes, after -> after.tasks(vertex), Names.task(vertex), acceptable);
  }
}
