package io.hivescout.sandbox.server;

import io.hivescout.sandbox.protocol.LaunchedStage;
import io.hivescout.sandbox.protocol.Reply;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.exec.ConditionalTask;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.exec.TaskRunner;
import org.apache.hadoop.hive.ql.hooks.HookContext;
import org.apache.hadoop.hive.ql.hooks.QueryLifeTimeHook;
import org.apache.hadoop.hive.ql.hooks.QueryLifeTimeHookContext;
import org.apache.hadoop.hive.ql.plan.ConditionalResolverMergeFiles;
import org.apache.hadoop.hive.ql.session.SessionState;
import org.jspecify.annotations.Nullable;

/**
 * Notes which stages a statement launched. It is a lifetime hook so that tests are free to change
 * the lists that Scout is registered in.
 */
public final class Observer implements QueryLifeTimeHook {
  private static final String[] HOOK_LISTS = {
    "hive.exec.pre.hooks", "hive.exec.post.hooks", "hive.exec.failure.hooks"
  };

  private static volatile @Nullable Reply target;
  private static volatile @Nullable SessionState session;

  static void reportTo(Reply next) {
    target = next;
  }

  /** For while several sessions run at once. */
  static void lookAway() {
    target = null;
  }

  private static Reply reply() {
    Reply reply = target;
    return reply != null ? reply : new Reply();
  }

  /** The session of the latest statement. */
  static SessionState session() {
    return Objects.requireNonNull(session, "hive.query.lifetime.hooks must name the Observer");
  }

  @Override
  public void beforeCompile(QueryLifeTimeHookContext context) {
    if (target != null) {
      session = SessionState.get();
    }
  }

  @Override
  public void afterCompile(QueryLifeTimeHookContext context, boolean failed) {
    Reply reply = reply();
    HiveConf conf = context.getHiveConf();
    reply.queryId = conf.get("hive.query.id");
    for (String list : HOOK_LISTS) {
      reply.hooks.put(list, conf.get(list, ""));
    }
  }

  @Override
  public void beforeExecution(QueryLifeTimeHookContext context) {}

  @Override
  public void afterExecution(QueryLifeTimeHookContext context, boolean failed) {
    HookContext execution = context.getHookContext();
    if (execution == null) {
      return;
    }
    Reply reply = reply();
    reply.queryId = execution.getQueryPlan().getQueryId();
    List<TaskRunner> launched = execution.getCompleteTaskList();
    Set<String> merges = new HashSet<>();
    for (TaskRunner runner : launched) {
      Task<?> task = runner.getTask();
      if (task instanceof ConditionalTask) {
        ConditionalTask choice = (ConditionalTask) task;
        if (choice.getResolver() instanceof ConditionalResolverMergeFiles) {
          choice.getListTasks().forEach(alternative -> merges.add(alternative.getId()));
        }
      }
      String id = task.getId();
      reply.stages.add(
          new LaunchedStage(
              id, task.getClass().getSimpleName(), task.getJobID(), merges.contains(id)));
    }
  }
}
