package io.hivescout;

import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.apache.hadoop.hive.ql.parse.HiveSemanticAnalyzerHook;
import org.apache.hadoop.hive.ql.parse.HiveSemanticAnalyzerHookContext;
import org.jspecify.annotations.Nullable;

/**
 * Reads a statement's shape while it is compiled. Register it in {@code
 * hive.semantic.analyzer.hook}. It runs before authorisation, so it touches no file.
 */
public final class ScoutAnalyzerHook implements HiveSemanticAnalyzerHook {
  /** One instance serves both calls for a statement. */
  private @Nullable Analysis analysis;

  @Override
  public ASTNode preAnalyze(HiveSemanticAnalyzerHookContext context, ASTNode ast) {
    analysis = null;
    Boundary.enter(
        () -> analysis = Analysis.begin(context, ast), failure -> tell(context, failure));
    return ast;
  }

  /** Throws only {@link StatementBlocked}, and only where a rule is set to block. */
  @Override
  public void postAnalyze(HiveSemanticAnalyzerHookContext context, List<Task<?>> rootTasks) {
    Analysis begun = analysis;
    analysis = null;
    if (begun != null) {
      Boundary.enter(() -> begun.finish(context, rootTasks), failure -> tell(context, failure));
    }
  }

  /** Where there is a pre hook, that still gives the forecast. */
  private static void tell(HiveSemanticAnalyzerHookContext context, Throwable failure) {
    Configuration conf = context.getConf();
    if (!Hooks.isRegistered(conf, Hooks.PRE)) {
      Skipped.tell(Session.current().statement(conf.get("hive.query.id", "")), conf, failure);
    }
  }
}
