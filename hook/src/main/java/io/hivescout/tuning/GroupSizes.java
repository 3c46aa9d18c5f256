package io.hivescout.tuning;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import io.hivescout.forecast.Forecast;
import io.hivescout.forecast.Reading;
import io.hivescout.plan.MapVertex;
import io.hivescout.plan.SplitSafety;
import io.hivescout.settings.HiveKey;
import io.hivescout.settings.Lever;
import io.hivescout.text.Text;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** On Tez: moves the bounds of grouping, which all of a statement's vertices share. */
final class GroupSizes {
  private GroupSizes() {}

  static Optional<Change> choose(Forecast forecast) {
    if (Load.isChosenBySession(
            forecast,
            HiveKey.TEZ_MIN_GROUP,
            HiveKey.TEZ_MAX_GROUP,
            HiveKey.TEZ_SPLIT_COUNT,
            HiveKey.TEZ_WAVES,
            HiveKey.MIN_SPLIT,
            HiveKey.MAX_SPLIT)
        || !forecast
            .plan()
            .vertices()
            .filter(MapVertex.class::isInstance)
            .allMatch(vertex -> SplitSafety.canResplit(forecast.plan(), (MapVertex) vertex))) {
      return Optional.empty();
    }
    IdentityHashMap<MapVertex, Load> loads = new IdentityHashMap<>();
    List<MapVertex> vertices = forecast.expected(MapVertex.class).collect(toList());
    vertices.forEach(
        vertex -> Load.of(forecast, vertex).ifPresent(load -> loads.put(vertex, load)));
    return vertices.stream()
        .filter(vertex -> loads.containsKey(vertex))
        .sorted(
            Comparator.comparing(
                (MapVertex vertex) -> !requireNonNull(loads.get(vertex)).isOverloaded()))
        .map(vertex -> choose(forecast, vertex, requireNonNull(loads.get(vertex)), vertices))
        .filter(Optional::isPresent)
        .map(Optional::get)
        .findFirst();
  }

  private static Optional<Change> choose(
      Forecast forecast, MapVertex vertex, Load load, List<MapVertex> all) {
    if (!load.isIdle() && !load.isOverloaded()) {
      return Optional.empty();
    }
    long min = forecast.settings().number(HiveKey.TEZ_MIN_GROUP);
    long max = forecast.settings().number(HiveKey.TEZ_MAX_GROUP);
    long size = load.isIdle() ? load.target() / 2 : load.comfortableSplit();
    Map<String, String> settings = new HashMap<>();
    settings.put(
        HiveKey.TEZ_MIN_GROUP.key(),
        Long.toString(load.isIdle() ? Math.max(min, size) : Math.min(min, size)));
    settings.put(
        HiveKey.TEZ_MAX_GROUP.key(),
        Long.toString(load.isIdle() ? Math.max(max, size) : Math.min(max, size)));
    Forecast tuned = forecast.whatIf(settings);
    Reading after = tuned.reading(vertex);
    boolean helps = load.isIdle() ? load.isEasedByFewer(after) : load.isEasedByMore(after);
    if (!helps || all.stream().anyMatch(other -> suffers(forecast, tuned, other))) {
      return Optional.empty();
    }
    return Optional.of(
        Change.of(
            Lever.MAPPERS,
            vertex.place(),
            settings,
            Long.toString(load.tasks()),
            Long.toString(after.tasks().value()),
            "groups of "
                + Text.bytes((double) size)
                + "; "
                + (load.isIdle() ? load.describeIdle() : load.describeOverloaded())));
  }

  private static boolean suffers(Forecast before, Forecast after, MapVertex vertex) {
    Optional<Load> was = Load.of(before, vertex);
    return was.isPresent()
        && Load.of(after, vertex)
            .filter(
                load ->
                    (load.isIdle() && load.tasks() > was.get().tasks())
                        || (load.isOverloaded() && load.tasks() < was.get().tasks()))
            .isPresent();
  }
}
