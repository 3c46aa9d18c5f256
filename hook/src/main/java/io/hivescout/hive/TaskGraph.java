package io.hivescout.hive;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import org.apache.hadoop.hive.ql.QueryPlan;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.plan.ExplainWork;
import org.apache.hadoop.hive.ql.plan.MapWork;
import org.apache.hadoop.hive.ql.plan.MapredWork;
import org.apache.hadoop.hive.ql.plan.TezWork;

/** A statement's tasks, each after all that may run before it. */
public final class TaskGraph {
  private final List<Task<?>> tasks = new ArrayList<>();
  private final Optional<ExplainWork> explain;

  private TaskGraph(List<Task<?>> roots) {
    explain =
        roots.stream()
            .map(Task::getWork)
            .filter(ExplainWork.class::isInstance)
            .map(ExplainWork.class::cast)
            .findFirst();
    sort(explain.isPresent() ? Compat.list(explain.get(), "getRootTasks") : roots);
  }

  public static TaskGraph of(QueryPlan plan) {
    return new TaskGraph(Compat.list(plan, "getRootTasks"));
  }

  public static TaskGraph of(List<Task<?>> roots) {
    return new TaskGraph(roots);
  }

  /**
   * Whether there is anything to forecast. EXPLAIN AUTHORIZATION skips Hive's access check, and
   * EXPLAIN ANALYZE has run its statement, hooks and all, while it was compiled.
   */
  public boolean isWorthForecasting() {
    return jobs() > 0
        && !explain
            .filter(work -> work.isAuthorize() || work.getConfig().getAnalyze() != null)
            .isPresent();
  }

  public boolean isExplain() {
    return explain.isPresent();
  }

  /** The stages that may go to the cluster. */
  public long jobs() {
    return tasks.stream().filter(TaskGraph::isJob).count();
  }

  List<Task<?>> tasks() {
    return tasks;
  }

  /** What an EXPLAIN holds of its statement. */
  Optional<ExplainWork> explained() {
    return explain;
  }

  static boolean isJob(Task<?> task) {
    Object work = task.getWork();
    return work instanceof MapredWork || work instanceof TezWork || work instanceof MapWork;
  }

  /** Unlike {@code getChildTasks}, this sees conditional branches and backups. */
  private static List<Task<?>> successors(Task<?> task) {
    List<Task<?>> next = new ArrayList<>(Compat.orNone(task.getDependentTasks()));
    if (task.getBackupTask() != null) {
      next.add(task.getBackupTask());
    }
    return next;
  }

  /** Tasks are told apart by identity, as Hive's own equality follows their names. */
  private void sort(List<Task<?>> roots) {
    IdentityHashMap<Task<?>, Integer> waitingFor = new IdentityHashMap<>();
    Deque<Task<?>> queue = new ArrayDeque<>();
    roots.stream().filter(root -> waitingFor.put(root, 0) == null).forEach(queue::add);
    List<Task<?>> starts = new ArrayList<>(queue);
    while (!queue.isEmpty()) {
      for (Task<?> next : successors(queue.remove())) {
        if (!waitingFor.containsKey(next)) {
          queue.add(next);
        }
        waitingFor.merge(next, 1, Integer::sum);
      }
    }
    starts.stream().filter(root -> waitingFor.getOrDefault(root, 0) == 0).forEach(queue::add);
    while (!queue.isEmpty()) {
      Task<?> task = queue.remove();
      tasks.add(task);
      successors(task).stream()
          .filter(next -> waitingFor.merge(next, -1, Integer::sum) == 0)
          .forEach(queue::add);
    }
  }
}
