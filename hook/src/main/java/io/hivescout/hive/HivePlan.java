package io.hivescout.hive;

import static java.util.Collections.emptyList;

import io.hivescout.plan.Engine;
import io.hivescout.plan.Job;
import io.hivescout.plan.JoinChoice;
import io.hivescout.plan.Plan;
import io.hivescout.plan.Scan;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.QueryPlan;
import org.apache.hadoop.hive.ql.QueryProperties;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.hooks.ReadEntity;
import org.apache.hadoop.hive.ql.io.sarg.ConvertAstToSearchArg;
import org.apache.hadoop.hive.ql.io.sarg.SearchArgument;
import org.apache.hadoop.hive.ql.plan.MapredLocalWork;
import org.apache.hadoop.hive.ql.plan.MapredWork;
import org.apache.hadoop.hive.ql.plan.TezWork;
import org.jspecify.annotations.Nullable;

/** A compiled statement as plain facts, with the way back to Hive's own objects. */
public final class HivePlan {
  private final PlanContext context;
  private final Plan plan;
  private final Map<Scan, Optional<SearchArgument>> predicates = new HashMap<>();

  private HivePlan(
      TaskGraph graph, HiveConf conf, List<ReadEntity> inputs, @Nullable QueryProperties clauses) {
    context = new PlanContext(graph, conf, inputs);
    Conditionals conditionals = new Conditionals(graph, context);
    List<Job> jobs = new ArrayList<>();
    Engine engine = Engine.MR;
    for (Task<?> task : graph.tasks()) {
      if (task.getWork() instanceof MapredLocalWork) {
        context.stageHashTables((MapredLocalWork) task.getWork());
      } else if (TaskGraph.isJob(task) && !conditionals.isMerge(task)) {
        Optional<JoinChoice> choice = conditionals.choice(task);
        StageReader stage = new StageReader(task.getId(), context);
        if (task.getWork() instanceof TezWork) {
          engine = Engine.TEZ;
          new TezReader((TezWork) task.getWork(), stage).read();
        } else if (task.getWork() instanceof MapredWork) {
          stage.readMapReduce((MapredWork) task.getWork());
        }
        jobs.add(
            Job.of(task.getId(), conditionals.gate(task), choice, stage.vertices(), stage.ops()));
      }
    }
    plan =
        Plan.of(
            Compat.RELEASE,
            engine,
            jobs,
            conditionals.merges(),
            clauses != null && (clauses.hasDistributeBy() || clauses.hasClusterBy()));
  }

  /** Reads the plan of a statement that is about to run. Nothing in it is changed. */
  public static HivePlan read(TaskGraph graph, HiveConf conf, QueryPlan query) {
    return graph
        .explained()
        .map(
            work ->
                new HivePlan(
                    graph,
                    conf,
                    Compat.list(work, "getInputs"),
                    work.getAnalyzer().getQueryProperties()))
        .orElseGet(
            () ->
                new HivePlan(
                    graph, conf, Compat.list(query, "getInputs"), query.getQueryProperties()));
  }

  /** Reads a plan whose user is not yet authorised, leaving out its partitions' sizes. */
  public static HivePlan readUnauthorised(TaskGraph graph, HiveConf conf) {
    return new HivePlan(graph, conf, emptyList(), null);
  }

  public Plan plan() {
    return plan;
  }

  /** The predicate that Hive hands to ORC for a scan. */
  public Optional<SearchArgument> predicate(Scan scan) {
    return predicates.computeIfAbsent(
        scan,
        s ->
            context
                .pushedFilter(s)
                .map(filter -> ConvertAstToSearchArg.create(context.conf(), filter)));
  }

  PlanContext context() {
    return context;
  }
}
