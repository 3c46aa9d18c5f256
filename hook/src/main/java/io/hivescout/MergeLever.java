package io.hivescout;

import static java.util.Collections.emptyList;
import static java.util.Collections.singletonList;
import static java.util.stream.Collectors.joining;

import io.hivescout.forecast.Forecast;
import io.hivescout.forecast.Output;
import io.hivescout.hive.HivePlan;
import io.hivescout.hive.PlanEditor;
import io.hivescout.hive.SessionValues;
import io.hivescout.hive.TaskGraph;
import io.hivescout.settings.HiveKey;
import io.hivescout.settings.HiveSettings;
import io.hivescout.settings.Lever;
import io.hivescout.settings.ScoutSettings;
import io.hivescout.settings.Setting;
import io.hivescout.sql.Shape;
import io.hivescout.tuning.Change;
import io.hivescout.tuning.MergePlanning;
import io.hivescout.tuning.Tuner;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.conf.HiveConf;

/** Switches merge flags on while one statement compiles, and off again before anything runs. */
final class MergeLever {
  static final MergeLever UNUSED = new MergeLever(emptyList(), emptyList());

  /** Names the flags that are on, in case compiling fails and is tried again with the same conf. */
  private static final String PULLED = "io.hivescout.merge.flags";

  private final List<HiveKey> flags;
  private final List<String> notes;

  private MergeLever(List<HiveKey> flags, List<String> notes) {
    this.flags = flags;
    this.notes = notes;
  }

  /**
   * From Hive 3 the conf is the statement's own copy. On Hive 2 it is the session's, and a compile
   * error would skip the hook that restores it.
   */
  static MergeLever pull(Configuration conf, Shape shape) {
    release(conf);
    if (!shape.writesUnorderedRows()) {
      return UNUSED;
    }
    SessionValues values = new SessionValues(conf);
    ScoutSettings settings = values.scoutSettings();
    if (!settings.get(Setting.TUNE).contains(Lever.MERGE) || !settings.get(Setting.ENABLED)) {
      return UNUSED;
    }
    List<HiveKey> flags = MergePlanning.flags(new HiveSettings(values));
    if (flags.isEmpty()) {
      return UNUSED;
    }
    if (!PlanEditor.isOwnCopy(conf)) {
      return new MergeLever(emptyList(), singletonList(Tuner.leaks(Lever.MERGE)));
    }
    conf.set(PULLED, flags.stream().map(HiveKey::key).collect(joining(",")));
    flags.forEach(flag -> conf.setBoolean(flag.key(), true));
    return new MergeLever(flags, emptyList());
  }

  /** For a statement that the analyzer hook did not see. */
  static MergeLever outOfReach(ScoutSettings settings, Forecast forecast) {
    boolean missed =
        settings.get(Setting.TUNE).contains(Lever.MERGE)
            && forecast.outputs().stream()
                .anyMatch(output -> output.merging() == Output.Merging.SWITCHED_OFF);
    return missed
        ? new MergeLever(
            emptyList(),
            singletonList(
                "the merge lever is skipped: it needs "
                    + ScoutAnalyzerHook.class.getName()
                    + " in hive.semantic.analyzer.hook"))
        : UNUSED;
  }

  static void release(Configuration conf) {
    if (conf.getRaw(PULLED) != null) {
      conf.getStringCollection(PULLED).stream()
          .filter(flag -> flag.startsWith("hive.merge."))
          .forEach(flag -> conf.setBoolean(flag, false));
      conf.unset(PULLED);
    }
  }

  /**
   * The statement's text shows neither its target's format nor a sort or a union in a view. A merge
   * that turns out unsafe is kept from running, as no file is below an average size of zero.
   */
  MergeLever checked(HiveConf conf, TaskGraph graph) {
    if (flags.isEmpty()) {
      return this;
    }
    boolean safe = false;
    try {
      safe =
          MergePlanning.isSafe(
              HivePlan.readUnauthorised(graph, conf).plan(),
              new HiveSettings(new SessionValues(conf)));
    } finally {
      if (!safe) {
        conf.setLong(HiveKey.MERGE_AVERAGE.key(), 0);
      }
    }
    return safe ? this : UNUSED;
  }

  List<Change> changes(Forecast forecast) {
    return flags.isEmpty() ? emptyList() : MergePlanning.changes(forecast, flags);
  }

  /** Why the lever was not pulled, if it would have been. */
  List<String> notes() {
    return notes;
  }
}
