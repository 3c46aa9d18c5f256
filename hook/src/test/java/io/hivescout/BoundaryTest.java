package io.hivescout;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.hive.ql.hooks.HookContext;
import org.apache.hadoop.hive.ql.parse.ASTNode;
import org.apache.hadoop.hive.ql.parse.HiveSemanticAnalyzerHookContext;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class BoundaryTest {
  static Stream<Throwable> failures() {
    return Stream.of(
        new IllegalStateException(),
        new NoSuchMethodError(),
        new NoClassDefFoundError(),
        new StackOverflowError(),
        new OutOfMemoryError(),
        new AssertionError());
  }

  @ParameterizedTest
  @MethodSource("failures")
  void noFailureLeavesAnExecutionHook(Throwable failure) {
    for (HookContext.HookType type : HookContext.HookType.values()) {
      HookContext context = mock(HookContext.class);
      when(context.getHookType()).thenReturn(type);
      when(context.getQueryPlan()).thenThrow(failure);

      assertThatCode(() -> new ScoutHook().run(context)).doesNotThrowAnyException();
    }
  }

  @ParameterizedTest
  @MethodSource("failures")
  void noFailureLeavesTheAnalyzerHook(Throwable failure) {
    HiveSemanticAnalyzerHookContext context = mock(HiveSemanticAnalyzerHookContext.class);
    when(context.getConf()).thenThrow(failure);
    ASTNode tree = mock(ASTNode.class);
    when(tree.getChildCount()).thenThrow(failure);
    ScoutAnalyzerHook hook = new ScoutAnalyzerHook();

    assertThat(hook.preAnalyze(context, tree)).isSameAs(tree);
    assertThatCode(() -> hook.postAnalyze(context, List.of())).doesNotThrowAnyException();
  }

  @Test
  void aBlockedStatementIsTheOneThingThatCrosses() {
    assertThatThrownBy(
            () ->
                Boundary.guard(
                    () -> {
                      throw new StatementBlocked("too large");
                    }))
        .hasMessage("too large")
        .satisfies(blocked -> assertThat(blocked.getStackTrace()).isEmpty());
  }
}
