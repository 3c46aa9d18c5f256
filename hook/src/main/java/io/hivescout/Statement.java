package io.hivescout;

import io.hivescout.audit.Subject;
import io.hivescout.forecast.Forecast;
import io.hivescout.history.Watch;
import io.hivescout.settings.ScoutSettings;
import io.hivescout.settings.Setting;
import java.lang.ref.WeakReference;
import java.util.Optional;
import java.util.OptionalInt;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** What the hooks of one statement pass to each other. It holds nothing of Hive's. */
final class Statement {
  private WeakReference<Object> claimedForm = new WeakReference<>(null);
  private int attempts;
  private @Nullable Analysis analysis;
  private @Nullable Run run;
  private int lastGivenUp = -1;

  synchronized void analysed(Analysis done) {
    analysis = done;
  }

  synchronized Optional<Analysis> analysis() {
    return Optional.ofNullable(analysis);
  }

  /**
   * Claims one compiled form of the statement for the first of Scout's hooks to report on it.
   *
   * @return the attempt's number, or empty if it was claimed before
   */
  synchronized OptionalInt claim(Object compiledForm) {
    if (claimedForm.get() == compiledForm) {
      return OptionalInt.empty();
    }
    claimedForm = new WeakReference<>(compiledForm);
    return OptionalInt.of(++attempts);
  }

  synchronized int attempt() {
    return Math.max(1, attempts);
  }

  /** Returns whether this is the first failure in the present attempt. */
  synchronized boolean giveUp() {
    boolean first = lastGivenUp != attempts;
    lastGivenUp = attempts;
    return first;
  }

  synchronized void begin(Run starting) {
    run = starting;
  }

  /** Prepares to record the outcome, if a hook will be there to. */
  void expect(Subject subject, Forecast forecast, Configuration conf, ScoutSettings settings) {
    if (!subject.explain()
        && (Hooks.isRegistered(conf, Hooks.POST) || Hooks.isRegistered(conf, Hooks.FAILURE))) {
      begin(
          new Run(
              subject, Boundary.attempt(() -> new Watch(forecast)), settings.get(Setting.BUDGET)));
    }
  }

  /** The run that has now ended, for the first to ask. */
  synchronized Optional<Run> end() {
    Optional<Run> ended = Optional.ofNullable(run);
    run = null;
    return ended;
  }
}
