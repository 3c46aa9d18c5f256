package io.hivescout;

import org.apache.hadoop.hive.ql.hooks.ExecuteWithHookContext;
import org.apache.hadoop.hive.ql.hooks.HookContext;

/**
 * Forecasts a statement before it runs, and records how it ended. Register it in {@code
 * hive.exec.pre.hooks}, and optionally in {@code hive.exec.post.hooks} and {@code
 * hive.exec.failure.hooks}.
 */
public final class ScoutHook implements ExecuteWithHookContext {
  /** Throws only {@link StatementBlocked}, and only where a rule is set to block. */
  @Override
  public void run(HookContext context) {
    long start = System.nanoTime();
    Boundary.enter(
        () -> {
          if (isBefore(context)) {
            BeforeRun.handle(context, start);
          } else {

            AfterRun.handle(context, start);
          }
        },
        failure -> {
          // After the run, the user has had the forecast and loses nothing.
          if (isBefore(context)) {
            Skipped.report(context, failure, start);
          }
        });
  }

  private static boolean isBefore(HookContext context) {
    return context.getHookType() == HookContext.HookType.PRE_EXEC_HOOK;
  }
}
