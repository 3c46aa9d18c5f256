package io.hivescout.tuning;

import static java.util.Collections.singletonList;
import static java.util.stream.Collectors.toSet;

import io.hivescout.forecast.Forecast;
import io.hivescout.forecast.Reading;
import io.hivescout.forecast.split.Method;
import io.hivescout.listing.DataFile;
import io.hivescout.plan.Format;
import io.hivescout.plan.MapVertex;
import io.hivescout.settings.HiveKey;
import io.hivescout.settings.Lever;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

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
            HiveKey.MIN_SPLIT_PER_RACK)
        || !forecast.evidence().isListedAlikeByAllFormats(vertex, forecast.settings())) {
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

  /**
   * A split that holds no stripe's or row group's start reads nothing, so columnar files are cut
   * only between files, or by ORC's own stripes.
   */
  private static Optional<Change> cut(Forecast forecast, MapVertex vertex, Load load) {
    Set<Format> formats =
        vertex.inputs().stream().map(input -> input.layout().format()).collect(toSet());
    long largestFile =
        load.splitting().files().stream().mapToLong(DataFile::length).max().orElse(0);
    long smallest = formats.stream().anyMatch(Format::isColumnar) ? largestFile : 1;
    // Hadoop fails a job whose minimums are above its maximum, so they come down too.
    List<Map<String, String>> ways =
        new ArrayList<>(singletonList(combined(Math.max(smallest, load.comfortableSplit()), 1)));
    if (formats.equals(EnumSet.of(Format.ORC))
        && load.splitting().files().size() <= OrcStrategy.CHEAP_FOOTERS
        && !Load.isChosenBySession(forecast, HiveKey.ORC_STRATEGY)) {
      Map<String, String> byStripe = combined(load.comfortableSplit(), 1);
      byStripe.put(HiveKey.INPUT_FORMAT.key(), Method.PER_FILE.className());
      byStripe.put(HiveKey.ORC_STRATEGY.key(), "ETL");
      ways.add(byStripe);
    }
    for (Map<String, String> settings : ways) {
      Reading after = forecast.whatIf(vertex, settings).reading(vertex);
      if (load.isEasedByMore(after)) {
        return Optional.of(change(vertex, settings, load, after, load.describeOverloaded()));
      }
    }
    return Optional.empty();
  }

  private static Map<String, String> combined(long max, long min) {
    Map<String, String> settings = new HashMap<>();
    settings.put(HiveKey.INPUT_FORMAT.key(), Method.COMBINE.className());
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
