package io.hivescout.rules;

import io.hivescout.forecast.Forecast;
import io.hivescout.plan.Engine;
import io.hivescout.settings.HiveKey;
import io.hivescout.settings.HiveSettings;
import java.util.EnumMap;
import java.util.Map;

/**
 * How much Hive means one task or file to hold. The session and the server may disagree, and
 * trouble by either measure counts, so that an extreme setting does not hide what it causes.
 */
final class Targets {
  /** Hive's default for splits, reducers and merges alike, for a size that is switched off. */
  private static final long USUAL = 256_000_000;

  /** Rows are taken to grow no more than this when they are read. */
  private static final int MOST_EXPANSION = 200;

  private final Forecast forecast;
  private final Map<HiveKey, Long> inSession = new EnumMap<>(HiveKey.class);
  private final Map<HiveKey, Long> onServer = new EnumMap<>(HiveKey.class);

  Targets(Forecast forecast) {
    this.forecast = forecast;
  }

  /** The value by which tasks are too few. */
  double smaller(HiveKey key) {
    return (double) Math.min(inSession(key), onServer(key));
  }

  /** The value by which tasks are too many. */
  double larger(HiveKey key) {
    return (double) Math.max(inSession(key), onServer(key));
  }

  /** A mapper that reads much less is wasted. */
  double leastPerMapper() {
    return larger(isOnTez() ? HiveKey.TEZ_MIN_GROUP : HiveKey.MAX_SPLIT);
  }

  /** A mapper that reads much more is overloaded. */
  double mostPerMapper() {
    return smaller(isOnTez() ? HiveKey.TEZ_MAX_GROUP : HiveKey.MAX_SPLIT);
  }

  /** The most that a piece of one file should hold. */
  double mostPerSplit() {
    return Math.min(mostPerMapper(), smaller(HiveKey.MAX_SPLIT));
  }

  double mostPerReducer() {
    return smaller(HiveKey.BYTES_PER_REDUCER);
  }

  /** The most that any task should get. */
  double mostPerTask() {
    return Math.min(mostPerSplit(), mostPerReducer());
  }

  /** Whether the input is too small to fill so many reducers, which spares following its rows. */
  boolean cannotFill(double reducers) {
    return forecast
        .evidence()
        .total()
        .filter(total -> total.bytes().high() * MOST_EXPANSION < reducers * mostPerReducer())
        .isPresent();
  }

  /** How many tasks or files of a target size some bytes need. */
  static long needed(double bytes, double target) {
    return Math.max(1, (long) Math.ceil(bytes / target));
  }

  private long inSession(HiveKey key) {
    return inSession.computeIfAbsent(key, k -> size(forecast.settings(), k));
  }

  private long onServer(HiveKey key) {
    return onServer.computeIfAbsent(key, k -> size(forecast.settings().onServer(k), k));
  }

  private static long size(HiveSettings settings, HiveKey key) {
    long size = settings.number(key);
    return size > 0 ? size : USUAL;
  }

  private boolean isOnTez() {
    return forecast.plan().engine() == Engine.TEZ;
  }
}
