package io.hivescout;

import static java.util.Collections.emptyList;
import static java.util.Collections.singletonList;

import io.hivescout.audit.OutcomeRecord;
import io.hivescout.history.Measured;
import io.hivescout.history.Observation;
import io.hivescout.history.Target;
import io.hivescout.history.Watch;
import io.hivescout.history.Written;
import io.hivescout.hive.Aftermath;
import io.hivescout.listing.Directory;
import io.hivescout.listing.Storage;
import io.hivescout.plan.Place;
import io.hivescout.storage.Deadline;
import io.hivescout.storage.HadoopStorage;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.hadoop.hive.ql.hooks.HookContext;

/** The post-execution and failure hooks' work: measure the run, record it and learn from it. */
final class AfterRun {
  private final HookContext context;
  private final Run run;
  private final Watch watch;
  private final Aftermath aftermath;

  private AfterRun(HookContext context, Run run, Watch watch) {
    this.context = context;
    this.run = run;
    this.watch = watch;
    this.aftermath = new Aftermath(context, watch::isMerge);
  }

  static void handle(HookContext context, long start) throws Exception {
    Optional<Run> ended =
        Session.current().find(context.getQueryPlan().getQueryId()).flatMap(Statement::end);
    if (!ended.isPresent()) {
      return;
    }
    Run run = ended.get();
    long millis = run.millis();
    boolean succeeded = context.getHookType() == HookContext.HookType.POST_EXEC_HOOK;
    List<Measured> steps = new ArrayList<>();
    try {
      if (run.watch().isPresent()) {
        AfterRun after = new AfterRun(context, run, run.watch().get());
        steps.addAll(after.aftermath.ran().values());
        if (succeeded) {
          after.learn(start);
        }
      }
    } finally {
      OutcomeRecord.Status status =
          succeeded ? OutcomeRecord.Status.SUCCEEDED : OutcomeRecord.Status.FAILED;
      Audit.get()
          .write(
              OutcomeRecord.line(
                  run.subject(),
                  status,
                  millis,
                  steps,
                  (double) (System.nanoTime() - start) / 1e6));
    }
  }

  private void learn(long start) throws Exception {
    Map<Place, Measured> ran = aftermath.ran();
    List<Target> targets = watch.targets();
    Map<Target, List<String>> arrivals = new HashMap<>();
    List<String> paths = new ArrayList<>();
    for (Target target : targets) {
      // Files in a table that two sinks write cannot be told apart.
      boolean alone =
          targets.stream().filter(other -> other.table().equals(target.table())).count() == 1;
      List<String> locations =
          target.table().isEmpty() || !alone ? emptyList() : aftermath.locations(target.table());
      arrivals.put(target, locations);
      if (target.isInPlace(ran)) {
        paths.add(0, target.location());
      }
      paths.addAll(locations);
    }
    Storage storage =
        HadoopStorage.ofFilesSince(
            run.startMillis(), context.getConf(), Deadline.of(start, run.budget()));
    storage.list(paths, path -> false);
    List<Observation> seen = new ArrayList<>();
    for (Target target : targets) {
      seen.addAll(
          target.observe(
              ran,
              written(storage, singletonList(target.location()), target.partitionDepth()),
              written(storage, arrivals.getOrDefault(target, emptyList()), 0)));
    }
    seen.addAll(watch.observe(ran, aftermath.started()));
    Audit.get().history().learn(run.subject(), seen);
  }

  private static Optional<Written> written(
      Storage storage, List<String> paths, int partitionDepth) {
    List<Directory> directories = new ArrayList<>();
    paths.forEach(path -> storage.contents(path).ifPresent(directories::add));
    return directories.size() < paths.size()
        ? Optional.empty()
        : Written.of(directories, partitionDepth);
  }
}
