package io.hivescout;

import io.hivescout.audit.OutcomeRecord;
import java.util.Optional;
import org.apache.hadoop.hive.ql.hooks.HookContext;

/** The post-execution and failure hooks' work. */
final class AfterRun {
  private AfterRun() {}

  static void handle(HookContext context) {
    Optional<Run> run =
        Session.current().find(context.getQueryPlan().getQueryId()).flatMap(Statement::end);
    if (run.isPresent()) {
      OutcomeRecord.Status status =
          context.getHookType() == HookContext.HookType.POST_EXEC_HOOK
              ? OutcomeRecord.Status.SUCCEEDED
              : OutcomeRecord.Status.FAILED;
      Audit.get().write(OutcomeRecord.line(run.get().subject(), status, run.get().millis()));
    }
  }
}
