package io.hivescout.sandbox.stopwatch;

import org.apache.hadoop.hive.ql.hooks.ExecuteWithHookContext;
import org.apache.hadoop.hive.ql.hooks.HookContext;

/** The last pre hook of a statement that is timed but too large to run. */
public final class Abort implements ExecuteWithHookContext {
  public static final String MESSAGE = "aborted by the benchmark";

  @Override
  public void run(HookContext context) {
    throw new IllegalStateException(MESSAGE);
  }
}
