package io.hivescout.hive;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import io.hivescout.forecast.Step;
import io.hivescout.history.Measured;
import io.hivescout.plan.Place;
import java.net.URI;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.MapRedStats;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.exec.TaskRunner;
import org.apache.hadoop.hive.ql.hooks.Entity;
import org.apache.hadoop.hive.ql.hooks.HookContext;
import org.apache.hadoop.hive.ql.hooks.WriteEntity;
import org.apache.hadoop.hive.ql.plan.MapredLocalWork;
import org.apache.hadoop.hive.ql.plan.MapredWork;
import org.apache.hadoop.hive.ql.plan.ReduceWork;
import org.apache.hadoop.hive.ql.plan.TezWork;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.apache.hadoop.mapred.Counters;

/** Reads what Hive lets us know of the jobs that a statement ran. */
public final class Aftermath {
  private static final String TASK_COUNTERS = "org.apache.hadoop.mapreduce.TaskCounter";

  private final HookContext context;
  private final Map<Place, Measured> ran = new LinkedHashMap<>();
  private final Set<String> started = new HashSet<>();

  public Aftermath(HookContext context, Predicate<String> isMerge) {
    this.context = context;
    for (TaskRunner runner : new ArrayList<>(Compat.orNone(context.getCompleteTaskList()))) {
      Task<?> task = runner.getTask();
      started.add(task.getId());
      if (task.getWork() instanceof MapredLocalWork && task.getBackupTask() != null) {
        // A map join starts with its local task, which is where it runs out of memory.
        Compat.orNone(task.getChildTasks()).forEach(job -> started.add(job.getId()));
      }
      boolean succeeded =
          !runner.isRunning()
              && ((Integer) requireNonNull(Compat.call(runner.getTaskResult(), "getExitVal"))) == 0;
      if (succeeded && task.getWork() instanceof TezWork) {
        TezAftermath.read(task, isMerge.test(task.getId())).forEach(this::add);
      } else if (succeeded && TaskGraph.isJob(task)) {
        readMapReduce(task, isMerge.test(task.getId()));
      }
    }
  }

  /** The steps of the jobs that succeeded. */
  public Map<Place, Measured> ran() {
    return ran;
  }

  /** Every stage that was started. */
  public Set<String> started() {
    return started;
  }

  /** The directories of a table, or of its partitions, that the statement wrote to. */
  public List<String> locations(String target) throws Exception {
    List<String> locations = new ArrayList<>();
    for (WriteEntity output : new ArrayList<>(context.getOutputs())) {
      boolean matches =
          output.getType() == Entity.Type.DFS_DIR
              ? target.equals(SinkReader.DIRECTORY)
              : (output.getType() == Entity.Type.PARTITION
                      || (output.getType() == Entity.Type.TABLE
                          && !output.getTable().isPartitioned()))
                  && target.equalsIgnoreCase(
                      output.getTable().getDbName() + "." + output.getTable().getTableName());
      URI location = matches ? output.getLocation() : null;
      if (location != null) {
        locations.add(new Path(location).toString());
      }
    }
    return locations.stream().distinct().collect(toList());
  }

  private Measured add(Measured step) {
    ran.put(step.place(), step);
    return step;
  }

  /**
   * Hive has no task counts in local mode or for a very short job, but the shuffle's counters tell.
   */
  private void readMapReduce(Task<?> task, boolean merge) {
    Measured map =
        add(new Measured(Place.of(task.getId(), "map"), merge ? Step.Role.MERGE : Step.Role.MAP));
    Map<String, MapRedStats> all = SessionState.get().getMapRedStats();
    // The session's other statements use the same stage names.
    Optional<MapRedStats> stats =
        Optional.ofNullable(all == null ? null : all.get(task.getId()))
            .filter(own -> task.getJobID() == null || task.getJobID().equals(own.getJobId()));
    Optional<Long> mappers = stats.map(own -> (long) own.getNumMap()).filter(count -> count > 0);
    ReduceWork work =
        task.getWork() instanceof MapredWork ? ((MapredWork) task.getWork()).getReduceWork() : null;
    if (work != null && work.getNumReduceTasks() > 0) {
      long reducers = work.getNumReduceTasks();
      Optional<Counters> counters = stats.map(MapRedStats::getCounters);
      Measured reduce = add(new Measured(Place.of(task.getId(), "reduce"), Step.Role.REDUCE));
      reduce.add(Measured.Metric.TASKS, reducers);
      counter(counters, "REDUCE_SHUFFLE_BYTES")
          .ifPresent(bytes -> reduce.add(Measured.Metric.SHUFFLE_BYTES, bytes));
      counter(counters, "MAP_OUTPUT_BYTES")
          .ifPresent(bytes -> reduce.add(Measured.Metric.STAGE_BYTES_SENT, bytes));
      counter(counters, "REDUCE_INPUT_GROUPS")
          .ifPresent(groups -> reduce.add(Measured.Metric.GROUPS, groups));
      if (!mappers.isPresent()) {
        mappers =
            counter(counters, "SHUFFLED_MAPS")
                .filter(copies -> copies % reducers == 0)
                .map(copies -> copies / reducers);
      }
    }
    mappers.ifPresent(count -> map.add(Measured.Metric.TASKS, count));
  }

  /** Hadoop answers 0 for a counter that it never kept. */
  private static Optional<Long> counter(Optional<Counters> counters, String name) {
    return counters
        .map(all -> all.getGroup(TASK_COUNTERS).getCounter(name))
        .filter(value -> value > 0);
  }
}
