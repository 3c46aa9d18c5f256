package io.hivescout.tuning;

import static java.util.stream.Collectors.toList;

import io.hivescout.forecast.Forecast;
import io.hivescout.plan.Engine;
import io.hivescout.plan.MapVertex;
import io.hivescout.plan.ReduceVertex;
import io.hivescout.plan.Vertex;
import io.hivescout.settings.Lever;
import io.hivescout.settings.ScoutSettings;
import io.hivescout.settings.Setting;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Chooses the changes to one plan. Each lever sees the forecast as those before it left it. */
public final class Tuner {
  private static final String LATE = "scout.budget left no time to tune every stage";

  private final List<Change> changes = new ArrayList<>();
  private final Set<String> notes = new LinkedHashSet<>();
  private Forecast forecast;

  private Tuner(Forecast untuned) {
    forecast = untuned;
  }

  /**
   * Chooses, but applies nothing. Without a conf of its own, a statement gets changes to its plan
   * alone.
   */
  public static Tuner tune(Forecast untuned, ScoutSettings settings, boolean hasOwnConf) {
    Tuner tuner = new Tuner(untuned);
    tuner.pullLevers(settings, hasOwnConf);
    return tuner;
  }

  /** Changes nothing, and says why. */
  public static Tuner afterFailure(Forecast untuned) {
    Tuner tuner = new Tuner(untuned);
    tuner.notes.add("tuning failed and is skipped, details in Hive's log");
    return tuner;
  }

  private void pullLevers(ScoutSettings settings, boolean hasOwnConf) {
    Set<Lever> levers = settings.get(Setting.TUNE);
    if (levers.contains(Lever.ORC)) {
      eachVertex(MapVertex.class, vertex -> OrcStrategy.choose(forecast, vertex));
    }
    if (levers.contains(Lever.MAPPERS) && forecast.plan().engine() == Engine.MR) {
      eachVertex(MapVertex.class, vertex -> SplitSizes.choose(forecast, vertex));
    } else if (levers.contains(Lever.MAPPERS)) {
      tuneGrouping(hasOwnConf);
    }
    if (levers.contains(Lever.REDUCERS)) {
      ReducerCount lever = new ReducerCount(settings);
      lever.conflict().ifPresent(notes::add);
      eachVertex(ReduceVertex.class, vertex -> lever.choose(forecast, vertex));
    }
  }

  public List<Change> changes() {
    return changes;
  }

  /** Why a lever that would have helped was not used. */
  public List<String> notes() {
    return new ArrayList<>(notes);
  }

  /** What will run once the changes are applied. */
  public Forecast forecast() {
    return forecast;
  }

  /** Tez reads its grouping sizes from the statement's conf alone. */
  private void tuneGrouping(boolean hasOwnConf) {
    Optional<Change> change = GroupSizes.choose(forecast);
    if (change.isPresent() && !hasOwnConf) {
      notes.add(leaks(Lever.MAPPERS));
    } else if (change.isPresent()) {
      changes.add(change.get());
      forecast = forecast.whatIf(change.get().settings());
    }
  }

  /** Why a lever that works through the conf is skipped. */
  public static String leaks(Lever lever) {
    return "the "
        + lever.name().toLowerCase(Locale.ROOT)
        + " lever is skipped: on this Hive its setting would outlast the statement";
  }

  private <T extends Vertex> void eachVertex(Class<T> kind, Function<T, Optional<Change>> lever) {
    for (T vertex : forecast.expected(kind).collect(toList())) {
      if (forecast.evidence().storage().isLate()) {
        notes.add(LATE);
        return;
      }
      Optional<Change> change = lever.apply(vertex);
      if (change.isPresent()) {
        changes.add(change.get());
        forecast = forecast.whatIf(vertex, change.get().settings());
      }
    }
  }
}
