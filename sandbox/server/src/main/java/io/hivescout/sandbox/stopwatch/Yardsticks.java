package io.hivescout.sandbox.stopwatch;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RemoteIterator;
import org.apache.hadoop.hive.ql.Context;
import org.apache.hadoop.hive.ql.exec.Utilities;
import org.apache.hadoop.hive.ql.hooks.ExecuteWithHookContext;
import org.apache.hadoop.hive.ql.hooks.HookContext;
import org.apache.hadoop.hive.ql.hooks.PrivateHookContext;
import org.apache.hadoop.hive.ql.plan.MapWork;
import org.apache.hadoop.hive.ql.plan.MapredWork;
import org.apache.hadoop.mapred.JobConf;

/**
 * A pre hook that times what Scout is compared with, on the first MapReduce stage: a bare parallel
 * listing, and Hive's own split planning. That spoils the plan, so list {@link Abort} after it.
 */
public final class Yardsticks implements ExecuteWithHookContext {
  private static final ExecutorService LISTERS = Executors.newFixedThreadPool(16);

  @Override
  public void run(HookContext hook) throws Exception {
    MapredWork work = (MapredWork) hook.getQueryPlan().getRootTasks().get(0).getWork();
    List<Path> paths = new ArrayList<>(work.getMapWork().getPathToAliases().keySet());
    list("names", paths, hook.getConf(), false);
    list("blocks", paths, hook.getConf(), true);
    planSplits(work, ((PrivateHookContext) hook).getContext(), new JobConf(hook.getConf()));
  }

  private static void list(String name, List<Path> paths, Configuration conf, boolean located)
      throws Exception {
    long start = System.nanoTime();
    List<Callable<Long>> calls = new ArrayList<>();
    paths.forEach(path -> calls.add(() -> bytesIn(path.getFileSystem(conf), path, located)));
    for (Future<Long> call : LISTERS.invokeAll(calls)) {
      call.get();
    }
    Stopwatch.report(name, System.nanoTime() - start);
  }

  private static long bytesIn(FileSystem fs, Path path, boolean located) throws IOException {
    RemoteIterator<? extends FileStatus> files =
        located ? fs.listLocatedStatus(path) : fs.listStatusIterator(path);
    long bytes = 0;
    while (files.hasNext()) {
      bytes += files.next().getLen();
    }
    return bytes;
  }

  /** Only the two calls are timed, and not the preparations between them. */
  private static void planSplits(MapredWork work, Context context, JobConf job) throws Exception {
    MapWork map = work.getMapWork();
    long start = System.nanoTime();
    Utilities.getInputSummary(context, map, null);
    Stopwatch.report("hive", System.nanoTime() - start);

    job.set("mapred.input.format.class", job.get("hive.input.format"));
    Path scratch = context.getMRTmpPath();
    Utilities.setInputPaths(job, Utilities.getInputPaths(job, map, scratch, context, false));
    Utilities.setMapRedWork(job, work, context.getMRTmpPath());

    start = System.nanoTime();
    int splits = job.getInputFormat().getSplits(job, 1).length;
    Stopwatch.report("hive", System.nanoTime() - start);
    Stopwatch.report("splits", splits);
    Utilities.clearWork(job);
  }
}
