package io.hivescout;

import java.util.List;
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
    Boundary.guard(() -> analysis = Analysis.begin(context, ast));
    return ast;
  }

  /** Throws only {@link StatementBlocked}, and only where a rule is set to block. */
  @Override
  public void postAnalyze(HiveSemanticAnalyzerHookContext context, List<Task<?>> rootTasks) {
    Analysis begun = analysis;
    analysis = null;
    if (begun != null) {
      Boundary.guard(() -> begun.finish(context, rootTasks));
    }
  }
}
