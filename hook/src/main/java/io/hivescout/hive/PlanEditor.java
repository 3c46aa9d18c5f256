package io.hivescout.hive;

import static java.util.Collections.emptyMap;

import io.hivescout.plan.Place;
import io.hivescout.settings.HiveKey;
import io.hivescout.tuning.Change;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.plan.BaseWork;
import org.apache.hadoop.hive.ql.plan.MapWork;
import org.apache.hadoop.hive.ql.plan.PartitionDesc;
import org.apache.hadoop.hive.ql.plan.ReduceWork;
import org.apache.hadoop.hive.ql.plan.TableDesc;
import org.apache.hadoop.hive.ql.plan.TezEdgeProperty;
import org.apache.hadoop.hive.ql.plan.TezWork;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.jspecify.annotations.Nullable;

/** Applies changes to Hive's plan: all of them or, if one fails, none. */
public final class PlanEditor {
  private final PlanContext context;
  private final Deque<Runnable> undo = new ArrayDeque<>();

  public PlanEditor(HivePlan plan) {
    this.context = plan.context();
  }

  /**
   * Whether a conf is one statement's own copy. On Hive 2 it is the session's, so changes would
   * last.
   */
  public static boolean isOwnCopy(Configuration conf) {
    return Compat.RELEASE.major() >= 3 && conf != SessionState.get().getConf();
  }

  /** A change that could not be reported is taken back too. */
  public void apply(List<Change> changes, Runnable report) {
    boolean done = false;
    try {
      changes.forEach(
          change -> change.settings().forEach((key, value) -> set(change.place(), key, value)));
      report.run();
      done = true;
    } finally {
      while (!done && !undo.isEmpty()) {
        undo.pop().run();
      }
    }
  }

  private void set(Place place, String key, String value) {
    BaseWork work = context.work(place);
    if (key.equals(HiveKey.REDUCES.key())) {
      setReducers(place, (ReduceWork) work, Integer.parseInt(value));
    } else if (key.equals(HiveKey.ORC_STRATEGY.key())) {
      setForEachTable((MapWork) work, key, value);
    } else if (key.startsWith("tez.grouping.")) {
      HiveConf conf = context.conf();
      edit(conf.getRaw(key), value, raw -> setOrUnset(conf, key, raw));
    } else {
      setSplitting((MapWork) work, key, value);
    }
  }

  private void setSplitting(MapWork work, String key, String value) {
    if (key.equals(HiveKey.INPUT_FORMAT.key())) {
      edit(work.getInputformat(), value, work::setInputformat);
    } else if (key.equals(HiveKey.MAX_SPLIT.key())) {
      edit(work.getMaxSplitSize(), Long.valueOf(value), work::setMaxSplitSize);
    } else if (key.equals(HiveKey.MIN_SPLIT_PER_NODE.key())) {
      edit(work.getMinSplitSizePerNode(), Long.valueOf(value), work::setMinSplitSizePerNode);
    } else if (key.equals(HiveKey.MIN_SPLIT_PER_RACK.key())) {
      edit(work.getMinSplitSizePerRack(), Long.valueOf(value), work::setMinSplitSizePerRack);
    } else {
      throw new IllegalArgumentException("no lever sets " + key);
    }
  }

  /** An auto-parallel vertex ignores its count, and its edges hold limits of their own. */
  private void setReducers(Place place, ReduceWork work, int tasks) {
    edit(work.getNumReduceTasks(), tasks, work::setNumReduceTasks);
    TezWork dag = context.dag(place).orElse(null);
    if (dag == null) {
      return;
    }
    edit(work.isAutoReduceParallelism(), false, work::setAutoReduceParallelism);
    BaseWork vertex =
        dag.getAllWork().stream()
            .filter(each -> each.getName().equals(place.name()))
            .findFirst()
            .orElseThrow(IllegalStateException::new);
    for (BaseWork parent : new ArrayList<>(dag.getParents(vertex))) {
      TezEdgeProperty edge = dag.getEdgeProperty(parent, vertex);
      if (edge.isAutoReduce()) {
        edit(
            edge,
            new TezEdgeProperty(edge.getEdgeType()),
            replacement -> {
              dag.disconnect(parent, vertex);
              dag.connect(parent, vertex, replacement);
            });
      }
    }
  }

  /**
   * A table's job properties carry over to the next table of the stage, so all of them get the
   * value. Each gets it on a copy, because other vertices may share the descriptor.
   */
  private void setForEachTable(MapWork work, String key, String value) {
    IdentityHashMap<TableDesc, TableDesc> copies = new IdentityHashMap<>();
    for (PartitionDesc partition :
        Compat.<Path, PartitionDesc>map(work, "getPathToPartitionInfo").values()) {
      TableDesc copy =
          copies.computeIfAbsent(
              partition.getTableDesc(), table -> withJobProperty(table, key, value));
      edit(partition.getTableDesc(), copy, partition::setTableDesc);
    }
  }

  private static TableDesc withJobProperty(TableDesc table, String key, String value) {
    TableDesc copy = (TableDesc) table.clone();
    Map<String, String> properties =
        new LinkedHashMap<>(
            table.getJobProperties() == null ? emptyMap() : table.getJobProperties());
    properties.put(key, value);
    copy.setJobProperties(properties);
    return copy;
  }

  /** Sets a key, or removes it for null. */
  public static void setOrUnset(Configuration conf, String key, @Nullable String value) {
    if (value == null) {
      conf.unset(key);
    } else {
      conf.set(key, value);
    }
  }

  private <T extends @Nullable Object> void edit(
      @Nullable T before, T after, Consumer<@Nullable T> setter) {
    undo.push(() -> setter.accept(before));
    setter.accept(after);
  }
}
