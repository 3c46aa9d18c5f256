package io.hivescout.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LocksTest {
  private static final String RULE = "scout.rule.skewed-key";

  @Test
  void anEntryIsAPrefix() {
    assertThat(covered(RULE, Map.of(RULE, "warn"))).containsExactly(RULE, RULE + ".threshold");
  }

  @Test
  void aLockedBlockLocksWhatCouldUndoIt() {
    assertThat(covered(RULE, Map.of(RULE, " Block ")))
        .containsExactly(
            RULE, RULE + ".threshold", "scout.enabled", "scout.budget", "scout.tez.slots");
  }

  @Test
  void aLockedLimitLocksItsRuleToo() {
    assertThat(covered("scout.limit.", Map.of("scout.limit.bytes", "1tb")))
        .containsExactly(
            "scout.limit.bytes",
            "scout.rule.query-limit",
            "scout.enabled",
            "scout.budget",
            "scout.tez.slots");
  }

  @Test
  void aGuardRailThatIsNotListedLocksNothing() {
    assertThat(covered("", Map.of(RULE, "block", "scout.limit.bytes", "1tb"))).isEmpty();
  }

  private static List<String> covered(String listed, Map<String, String> server) {
    return Stream.of(
            RULE,
            RULE + ".threshold",
            "scout.limit.bytes",
            "scout.rule.query-limit",
            "scout.enabled",
            "scout.budget",
            "scout.tez.slots",
            "scout.console")
        .filter(new Locks(List.of(listed), server)::cover)
        .toList();
  }
}
