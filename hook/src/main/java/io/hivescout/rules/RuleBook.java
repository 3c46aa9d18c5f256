package io.hivescout.rules;

import static java.util.stream.Collectors.toList;

import io.hivescout.forecast.Forecast;
import io.hivescout.settings.ScoutSettings;
import io.hivescout.settings.Setting;
import io.hivescout.sql.Shape;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Runs the rules. */
public final class RuleBook {
  private static final List<RuleSettings> RULES =
      Stream.of(
              new QueryLimit(),
              new TooManyMappers(),
              new TooFewMappers(),
              new SmallInputFiles(),
              new UnsplittableInput(),
              new TooManyReducers(),
              new TooFewReducers(),
              new SingleReducer(),
              new CartesianProduct(),
              new SkewedKey(),
              new MapJoinMissed(),
              new FullPartitionScan(),
              new SmallOutputFiles(),
              new DynamicPartitionFiles(),
              new OrcSplitStrategy(),
              new SettingIgnored(),
              new SettingMisspelt(),
              new SettingConflict(),
              new RepeatedCteRule(),
              new OuterJoinFilterRule())
          .map(RuleSettings::new)
          .collect(toList());

  private static final Comparator<Finding> RANK =
      Comparator.comparing(Finding::action).thenComparingDouble(Finding::cost).reversed();

  private RuleBook() {}

  /** The {@code scout.rule.*} settings. */
  public static List<Setting<?>> settings() {
    return RULES.stream().flatMap(RuleSettings::all).collect(toList());
  }

  /**
   * Returns every finding, blocking ones first and then the costliest.
   *
   * @param shape the statement's shape, if the analyzer hook saw it
   * @param isLate whether the budget is spent: the rules still run, but try out no fix, and those
   *     that cannot block stop at their first finding
   * @param onFailure told of a rule that failed; the others go on
   */
  public static List<Finding> check(
      Forecast forecast,
      Optional<Shape> shape,
      ScoutSettings settings,
      BooleanSupplier isLate,
      Consumer<Throwable> onFailure) {
    Targets targets = new Targets(forecast);
    Set<Finding> findings = new LinkedHashSet<>();
    for (RuleSettings rule : RULES) {
      try {
        if (rule.action(settings) != Action.OFF) {
          collect(
              new Inspection(rule, forecast, shape, settings, targets, isLate),
              rule.rule(),
              findings);
        }
      } catch (CancellationException cancelled) {
        throw cancelled;
      } catch (RuntimeException | Error failure) {
        onFailure.accept(failure);
      }
    }
    return findings.stream().sorted(RANK).collect(toList());
  }

  private static void collect(Inspection inspection, Rule rule, Set<Finding> findings) {
    Iterator<Finding> found = rule.check(inspection).iterator();
    for (boolean goesOn = true; goesOn && found.hasNext(); ) {
      findings.add(found.next());
      goesOn = inspection.hasTime() || inspection.mayBlock();
    }
  }
}
