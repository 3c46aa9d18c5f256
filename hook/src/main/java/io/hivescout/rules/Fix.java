package io.hivescout.rules;

import static java.util.Collections.emptyMap;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.hivescout.forecast.Forecast;
import io.hivescout.plan.Format;
import io.hivescout.plan.Input;
import io.hivescout.plan.MapVertex;
import io.hivescout.plan.Plan;
import io.hivescout.plan.ReduceVertex;
import io.hivescout.plan.Sink;
import io.hivescout.plan.SplitSafety;
import io.hivescout.plan.Vertex;
import io.hivescout.settings.HiveKey;
import io.hivescout.settings.HiveSettings;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Some {@code set} statements that belong together. */
final class Fix {
  /** What a setting changes, in every stage of the statement. */
  enum Reach {
    SPLITS,
    REDUCERS,
    MERGES,
    PLAN,
    /** Only whether Hive lets the job run. */
    LIMITS;

    /** Whether the rows stay the same. */
    boolean isSafe(Plan plan) {
      switch (this) {
        case SPLITS:
          return plan.vertices()
              .allMatch(v -> !(v instanceof MapVertex) || canResplit(plan, (MapVertex) v));
        case REDUCERS:
          return plan.vertices()
              .allMatch(v -> !followsSettings(v) || SplitSafety.canResize(plan, (ReduceVertex) v));
        case MERGES:
          return plan.ops(Sink.class).filter(Sink::isLasting).allMatch(SplitSafety::canMerge);
        case PLAN:
          return SplitSafety.canReplan(plan);
        default:
          return true;
      }
    }

    /** Header lines are skipped split by split, and a user's own format may not bear combining. */
    private static boolean canResplit(Plan plan, MapVertex vertex) {
      return SplitSafety.canResplit(plan, vertex)
          && vertex.inputs().stream()
              .map(Input::layout)
              .noneMatch(layout -> layout.hasHeaderOrFooter() || layout.format() == Format.OTHER);
    }

    /** The reducer settings also cap the writers of buckets. */
    private static boolean followsSettings(Vertex vertex) {
      if (!(vertex instanceof ReduceVertex)) {
        return false;
      }
      ReduceVertex.Sizing sizing = ((ReduceVertex) vertex).sizing();
      return sizing == ReduceVertex.Sizing.FREE || sizing == ReduceVertex.Sizing.BUCKETS;
    }
  }

  private final Reach reach;
  private final HiveSettings current;
  private final Map<String, String> values;

  private Fix(Reach reach, HiveSettings current, Map<String, String> values) {
    this.reach = reach;
    this.current = current;
    this.values = values;
  }

  /** A fix that sets nothing yet. */
  static Fix of(Reach reach, HiveSettings current) {
    return new Fix(reach, current, emptyMap());
  }

  /** Adds a statement, unless the key has that value already. */
  Fix set(HiveKey key, Object value) {
    Map<String, String> more = new LinkedHashMap<>(values);
    more.remove(key.key());
    if (!current.text(key).equals(value.toString())) {
      more.put(key.key(), value.toString());
    }
    return new Fix(reach, current, more);
  }

  /** Puts those of some keys that the session has changed back to the server's values. */
  Fix undo(List<HiveKey> keys) {
    Fix fix = this;
    for (HiveKey key : keys) {
      if (current.isSetBySession(key)) {
        fix = fix.set(key, current.onServer(key).text(key));
      }
    }
    return fix;
  }

  boolean isEmpty() {
    return values.isEmpty();
  }

  /** Returns "key=value and key=value", with the values that the fix replaces. */
  String replaced() {
    return values.keySet().stream()
        .map(key -> key + "=" + current.values().effective(key))
        .collect(joining(" and "));
  }

  /** Whether it changes something, this release has its keys, and the rows stay the same. */
  boolean suits(Forecast forecast) {
    return !isEmpty()
        && values.keySet().stream()
            .allMatch(key -> !key.startsWith("hive.") || current.values().knownKeys().contains(key))
        && reach.isSafe(forecast.plan())
        && readsTheSameFiles(forecast);
  }

  private boolean readsTheSameFiles(Forecast forecast) {
    return !values.containsKey(HiveKey.INPUT_FORMAT.key())
        || forecast
            .plan()
            .vertices()
            .allMatch(
                vertex ->
                    !(vertex instanceof MapVertex)
                        || forecast
                            .evidence()
                            .isListedAlikeByAllFormats((MapVertex) vertex, current));
  }

  Forecast appliedTo(Forecast forecast) {
    return forecast.whatIf(values);
  }

  Advice promising(String result) {
    return Advice.of(
        values.entrySet().stream()
            .map(entry -> "set " + entry.getKey() + "=" + entry.getValue() + ";")
            .collect(toList()),
        result);
  }

  /** For a change to the plan, whose result no what-if can tell. */
  Optional<Advice> ifItSuits(Forecast forecast, String result) {
    return suits(forecast) ? Optional.of(promising(result)) : Optional.empty();
  }
}
