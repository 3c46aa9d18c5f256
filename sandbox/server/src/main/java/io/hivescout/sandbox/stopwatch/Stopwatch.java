package io.hivescout.sandbox.stopwatch;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.hooks.ExecuteWithHookContext;
import org.apache.hadoop.hive.ql.hooks.HookContext;
import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.apache.hadoop.hive.ql.parse.HiveSemanticAnalyzerHook;
import org.apache.hadoop.hive.ql.parse.HiveSemanticAnalyzerHookContext;
import org.apache.hadoop.hive.ql.session.SessionState;

/**
 * Times a hook as Hive calls it: list this class before it and again after it. Each reading goes to
 * the console as {@code stopwatch <name> <number>}.
 */
public final class Stopwatch implements ExecuteWithHookContext, HiveSemanticAnalyzerHook {
  private static Map<Long, Long> allocatedBefore = new HashMap<>();
  private static boolean running;
  private static long start;

  static void report(String name, long number) {
    SessionState.getConsole().printInfo("stopwatch " + name + " " + number);
  }

  @Override
  public ASTNode preAnalyze(HiveSemanticAnalyzerHookContext context, ASTNode ast) {
    press("before");
    return ast;
  }

  @Override
  public void postAnalyze(HiveSemanticAnalyzerHookContext context, List<Task<?>> roots) {
    press("before");
  }

  @Override
  public void run(HookContext context) {
    press(context.getHookType() == HookContext.HookType.PRE_EXEC_HOOK ? "before" : "after");
  }

  private static void press(String phase) {
    long now = System.nanoTime();
    running = !running;
    if (running) {
      MadeUpFileSystem.LISTINGS.set(0);
      MadeUpFileSystem.FILE_CALLS.set(0);
      allocatedBefore = allocatedByThread();
      start = System.nanoTime();
    } else {
      report(
          "allocated",
          allocatedByThread().entrySet().stream()
              .mapToLong(
                  thread -> thread.getValue() - allocatedBefore.getOrDefault(thread.getKey(), 0L))
              .sum());
      report("listings", MadeUpFileSystem.LISTINGS.get());
      report("file-calls", MadeUpFileSystem.FILE_CALLS.get());
      report(phase, now - start);
    }
  }

  private static Map<Long, Long> allocatedByThread() {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    long[] ids = threads.getAllThreadIds();
    long[] bytes = threads.getThreadAllocatedBytes(ids);
    Map<Long, Long> allocated = new HashMap<>();
    for (int i = 0; i < ids.length; i++) {
      allocated.put(ids[i], Math.max(0, bytes[i]));
    }
    return allocated;
  }
}
