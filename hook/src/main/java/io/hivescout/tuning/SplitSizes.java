package io.hivescout.tuning;

import io.hivescout.forecast.Forecast;
import io.hivescout.forecast.Reading;
import io.hivescout.plan.MapVertex;
import io.hivescout.settings.HiveKey;
import io.hivescout.settings.Lever;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * On MapReduce: combines the files of idle mappers, and cuts the input of overloaded ones finer.
 */
final class SplitSizes {
  private SplitSizes() {}

  static Optional<Change> choose(Forecast forecast, MapVertex vertex) {
    if (Load.isChosenBySession(
        forecast,
        HiveKey.INPUT_FORMAT,
        HiveKey.MAPS,
        HiveKey.MAX_SPLIT,
        HiveKey.MIN_SPLIT,
        HiveKey.MIN_SPLIT_PER_NODE,
        HiveKey.MIN_SPLIT_PER_RACK)) {
      return Optional.empty();
    }
    return Load.of(forecast, vertex)
        .flatMap(
            load ->
                load.isIdle()
                    ? combine(forecast, vertex, load)
                    : load.isOverloaded() ? cut(forecast, vertex, load) : Optional.empty());
  }

  /** Minimums as large as the split make each host give up its leftover to be gathered. */
  private static Optional<Change> combine(Forecast forecast, MapVertex vertex, Load load) {
    Map<String, String> settings = combined(load.comfortableSplit(), load.comfortableSplit());
    Reading after = forecast.whatIf(vertex, settings).reading(vertex);
    return load.isEasedByFewer(after)
        ? Optional.of(
            change(vertex, settings, load, after, "small files combined; " + load.describeIdle()))
        : Optional.empty();
  }

  /** Hadoop fails a job whose minimums are above its maximum, so they come down too. */
  private static Optional<Change> cut(Forecast forecast, MapVertex vertex, Load load) {
    Map<String, String> settings = combined(load.comfortableSplit(), 1);
    if (!load.splitting().etlFiles().isEmpty() || !load.splitting().biFiles().isEmpty()) {
      settings.remove(HiveKey.INPUT_FORMAT.key());
    }
    Reading after = forecast.whatIf(vertex, settings).reading(vertex);
    return load.isEasedByMore(after)
        ? Optional.of(change(vertex, settings, load, after, load.describeOverloaded()))
        : Optional.empty();
  }

  private static Map<String, String> combined(long max, long min) {
    Map<String, String> settings = new HashMap<>();
    settings.put(
        HiveKey.INPUT_FORMAT.key(), io.hivescout.forecast.split.Method.COMBINE.className());
    settings.put(HiveKey.MAX_SPLIT.key(), Long.toString(max));
    settings.put(HiveKey.MIN_SPLIT_PER_NODE.key(), Long.toString(min));
    settings.put(HiveKey.MIN_SPLIT_PER_RACK.key(), Long.toString(min));
    return settings;
  }

  private static Change change(
      MapVertex vertex, Map<String, String> settings, Load load, Reading after, String why) {
    return Change.of(
        Lever.MAPPERS,
        vertex.place(),
        settings,
        Long.toString(load.tasks()),
        Long.toString(after.tasks().value()),
        why);
  }
}
