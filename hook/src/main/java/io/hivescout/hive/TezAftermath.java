package io.hivescout.hive;

import io.hivescout.forecast.Step;
import io.hivescout.history.Measured;
import io.hivescout.plan.Place;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.hive.common.log.ProgressMonitor;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.exec.tez.TezTask;
import org.apache.hadoop.hive.ql.plan.BaseWork;
import org.apache.hadoop.hive.ql.plan.MergeJoinWork;
import org.apache.hadoop.hive.ql.plan.ReduceWork;
import org.apache.hadoop.hive.ql.plan.TezWork;
import org.apache.hadoop.hive.ql.plan.UnionWork;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.tez.common.counters.CounterGroup;
import org.apache.tez.common.counters.TezCounter;
import org.apache.tez.common.counters.TezCounters;

/**
 * Reads what a Tez DAG did. Apart from the rest, so that Hive without Tez's jars never loads it.
 */
final class TezAftermath {
  private static final String TASK_COUNTERS = "org.apache.tez.common.counters.TaskCounter";
  private static final int COMPLETED_COLUMN = 4;

  /** By name; those of Tez's own that are kept for one edge are left out. */
  private final Map<String, Long> counters = new HashMap<>();

  private final Map<String, BaseWork> vertices = new LinkedHashMap<>();
  private final TezWork dag;

  private TezAftermath(TezTask task) {
    dag = task.getWork();
    dag.getAllWork().stream()
        .filter(work -> !(work instanceof UnionWork))
        .forEach(work -> vertices.put(work.getName(), main(work)));
    TezCounters all = task.getTezCounters();
    for (CounterGroup group : all == null ? new TezCounters() : all) {
      if (group.getName().equals(TASK_COUNTERS) || !group.getName().startsWith("TaskCounter_")) {
        for (TezCounter counter : group) {
          counters.put(counter.getName(), counter.getValue());
        }
      }
    }
  }

  static List<Measured> read(Task<?> task, boolean merge) {
    return new TezAftermath((TezTask) task).steps(task.getId(), merge);
  }

  private static BaseWork main(BaseWork work) {
    return work instanceof MergeJoinWork ? ((MergeJoinWork) work).getMainWork() : work;
  }

  private List<Measured> steps(String stage, boolean merge) {
    Map<String, Long> tasks = fromProgress().orElseGet(this::fromCounters);
    long reducers = vertices.values().stream().filter(ReduceWork.class::isInstance).count();
    boolean hasOneShuffle =
        reducers == 1
            && dag.getAllWork().stream()
                .allMatch(
                    work ->
                        dag.getParents(work).stream()
                            .noneMatch(
                                parent ->
                                    dag.getEdgeType(parent, work).name().equals("BROADCAST_EDGE")));
    List<Measured> steps = new ArrayList<>();
    vertices.forEach(
        (name, work) -> {
          boolean reduces = work instanceof ReduceWork;
          Measured step =
              new Measured(
                  Place.of(stage, name),
                  merge ? Step.Role.MERGE : reduces ? Step.Role.REDUCE : Step.Role.MAP);
          Optional.ofNullable(tasks.get(name))
              .ifPresent(count -> step.add(Measured.Metric.TASKS, count));
          copy(ofVertex("RECORDS_OUT_INTERMEDIATE", name), step, Measured.Metric.ROWS_SENT);
          copy("OUTPUT_BYTES", step, Measured.Metric.STAGE_BYTES_SENT);
          if (reduces && hasOneShuffle) {
            copy("SHUFFLE_BYTES", step, Measured.Metric.SHUFFLE_BYTES);
            copy("REDUCE_INPUT_GROUPS", step, Measured.Metric.GROUPS);
          }
          steps.add(step);
        });
    return steps;
  }

  private void copy(String counter, Measured step, Measured.Metric metric) {
    Optional.ofNullable(counters.get(counter))
        .filter(value -> value > 0 || metric == Measured.Metric.ROWS_SENT)
        .ifPresent(value -> step.add(metric, value));
  }

  private static String ofVertex(String counter, String vertex) {
    return counter + "_" + vertex.replace(' ', '_');
  }

  /** The session's progress display, if it is this DAG's: it shows only the latest. */
  private Optional<Map<String, Long>> fromProgress() {
    ProgressMonitor progress = SessionState.get().getProgressMonitor();
    Map<String, Long> tasks = new HashMap<>();
    for (List<String> row :
        progress == null ? Collections.<List<String>>emptyList() : progress.rows()) {
      tasks.put(row.get(0).replace('.', ' ').trim(), Long.parseLong(row.get(COMPLETED_COLUMN)));
    }
    return Optional.of(tasks)
        .filter(all -> all.keySet().equals(vertices.keySet()) && sum(all) == succeeded());
  }

  /** What the counters and the plan fix, and one more vertex from the DAG's total. */
  private Map<String, Long> fromCounters() {
    Map<String, Long> tasks = new HashMap<>();
    vertices.forEach(
        (name, work) -> {
          Long splits = counters.get(ofVertex("GROUPED_INPUT_SPLITS", name));
          if (splits != null) {
            tasks.put(name, splits);
          } else if (work instanceof ReduceWork
              && !((ReduceWork) work).isAutoReduceParallelism()
              && ((ReduceWork) work).getNumReduceTasks() > 0) {
            tasks.put(name, (long) ((ReduceWork) work).getNumReduceTasks());
          }
        });
    if (tasks.size() == vertices.size() - 1 && succeeded() >= sum(tasks)) {
      long rest = succeeded() - sum(tasks);
      vertices.keySet().forEach(name -> tasks.putIfAbsent(name, rest));
    }
    if (tasks.size() == vertices.size() && sum(tasks) != succeeded()) {
      tasks.clear();
    }
    return tasks;
  }

  private long succeeded() {
    return counters.getOrDefault("NUM_SUCCEEDED_TASKS", -1L);
  }

  private static long sum(Map<String, Long> tasks) {
    return tasks.values().stream().mapToLong(count -> count).sum();
  }
}
