package io.hivescout.hive;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;

import io.hivescout.plan.Job;
import io.hivescout.plan.JoinChoice;
import io.hivescout.plan.Merge;
import io.hivescout.plan.Place;
import io.hivescout.plan.Sink;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.exec.ConditionalTask;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.plan.ConditionalResolverCommonJoin.ConditionalResolverCommonJoinCtx;
import org.apache.hadoop.hive.ql.plan.ConditionalResolverMergeFiles.ConditionalResolverMergeFilesCtx;
import org.apache.hadoop.hive.ql.plan.MapredLocalWork;
import org.apache.hadoop.hive.ql.plan.MapredWork;
import org.apache.hadoop.hive.ql.plan.TezWork;

/** Reads the tasks that Hive picks among at run time: merges, join algorithms and skew joins. */
final class Conditionals {
  private final PlanContext context;
  private final List<Merge> merges = new ArrayList<>();
  private final IdentityHashMap<Task<?>, Object> resolverContexts = new IdentityHashMap<>();
  private final Set<Task<?>> backups = Collections.newSetFromMap(new IdentityHashMap<>());

  Conditionals(TaskGraph graph, PlanContext context) {
    this.context = context;
    for (Task<?> task : graph.tasks()) {
      if (task instanceof ConditionalTask) {
        read((ConditionalTask) task);
      } else if (task.getBackupTask() != null) {
        backups.add(task.getBackupTask());
      }
    }
  }

  private void read(ConditionalTask task) {
    Object resolverContext = task.getResolverCtx();
    boolean merging = resolverContext instanceof ConditionalResolverMergeFilesCtx;
    List<Task<?>> jobs =
        task.getListTasks().stream()
            .map(branch -> merging ? branch : jobOf(branch))
            .filter(TaskGraph::isJob)
            .collect(toList());
    if (merging) {
      Task<?> first = jobs.get(0);
      String name =
          first.getWork() instanceof TezWork
              ? ((TezWork) first.getWork()).getAllWork().get(0).getName()
              : "map";
      Path directory = new Path(((ConditionalResolverMergeFilesCtx) resolverContext).getDir());
      merges.add(
          Merge.of(
              Place.of(first.getId(), name),
              jobs.stream().map(Task::getId).collect(toList()),
              PlanContext.key(directory)));
    } else if (!(resolverContext instanceof ConditionalResolverCommonJoinCtx)) {
      // A skew join also lists the stages that follow it, which run either way.
      jobs.removeIf(job -> !readsSkewedKeys(job));
    }
    jobs.forEach(job -> resolverContexts.put(job, resolverContext));
  }

  private static boolean readsSkewedKeys(Task<?> job) {
    return job.getWork() instanceof MapredWork
        && Compat.<Path, Object>map(((MapredWork) job.getWork()).getMapWork(), "getPathToAliases")
            .keySet()
            .stream()
            .anyMatch(path -> path.getName().startsWith("hive_skew_join"));
  }

  /** A map join's branch starts with the local task that builds its hash tables. */
  private static Task<?> jobOf(Task<?> branch) {
    return branch.getWork() instanceof MapredLocalWork ? branch.getChildTasks().get(0) : branch;
  }

  List<Merge> merges() {
    return merges;
  }

  boolean isMerge(Task<?> task) {
    return resolverContexts.get(task) instanceof ConditionalResolverMergeFilesCtx;
  }

  Job.Gate gate(Task<?> task) {
    Object resolverContext = resolverContexts.get(task);
    if (resolverContext == null) {
      return backups.contains(task) ? Job.Gate.BACKUP : Job.Gate.ALWAYS;
    }
    return resolverContext instanceof ConditionalResolverCommonJoinCtx
        ? Job.Gate.JOIN_CHOICE
        : Job.Gate.SKEW;
  }

  /** To be asked once the stages that feed the join have been read. */
  Optional<JoinChoice> choice(Task<?> task) {
    if (gate(task) != Job.Gate.JOIN_CHOICE) {
      return Optional.empty();
    }
    ConditionalResolverCommonJoinCtx join =
        (ConditionalResolverCommonJoinCtx) requireNonNull(resolverContexts.get(task));
    Map<String, Set<String>> bigAliases = new LinkedHashMap<>();
    Compat.<Task<?>, Set<String>>map(join, "getTaskToAliases")
        .forEach(
            (branch, aliases) -> bigAliases.put(jobOf(branch).getId(), new HashSet<>(aliases)));
    Map<String, List<Sink>> pending = new HashMap<>();
    Compat.<Path, List<String>>map(join, "getPathToAliases")
        .forEach(
            (path, aliases) ->
                aliases.forEach(alias -> pending.putIfAbsent(alias, context.producers(path))));
    Map<String, Long> known = new HashMap<>(Compat.<String, Long>map(join, "getAliasToKnownSize"));
    known.keySet().retainAll(pending.keySet());
    pending.keySet().removeAll(known.keySet());
    return Optional.of(JoinChoice.of(join.getCommonJoinTask().getId(), bigAliases, known, pending));
  }
}
