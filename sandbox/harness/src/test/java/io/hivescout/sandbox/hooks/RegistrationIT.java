package io.hivescout.sandbox.hooks;

import static io.hivescout.sandbox.hooks.SharedHive.QUERY;
import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Sets;
import io.hivescout.sandbox.Hook;
import io.hivescout.sandbox.Result;
import io.hivescout.sandbox.Sandbox;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Any subset of the hooks, registered once or twice, reports each thing once. */
final class RegistrationIT {
  @AutoClose private static Sandbox hive;

  @BeforeAll
  static void start() {
    hive = SharedHive.start(Sandbox.builder().hooks());
  }

  /** The failure hook plays no part in a statement that succeeds. */
  static Stream<Arguments> registrations() {
    return Sets.powerSet(EnumSet.of(Hook.PRE, Hook.POST, Hook.ANALYZER)).stream()
        .filter(hooks -> !hooks.isEmpty())
        .flatMap(hooks -> Stream.of(Arguments.of(hooks, 1), Arguments.of(hooks, 2)));
  }

  @ParameterizedTest(name = "{0} x {1}")
  @MethodSource("registrations")
  void aStatementThatSucceeds(Set<Hook> hooks, int times) {
    register(hooks, times);
    List<String> events = new ArrayList<>();
    boolean forecasts = hooks.contains(Hook.PRE) || hooks.contains(Hook.ANALYZER);
    if (forecasts) {
      events.addAll(
          hooks.contains(Hook.POST) ? List.of("forecast", "outcome") : List.of("forecast"));
    }

    Result result = hive.run(QUERY);

    assertThat(result.rows()).hasSize(5);
    assertThat(result.scoutLines())
        .filteredOn(line -> line.startsWith("Scout"))
        .hasSize(forecasts ? 1 : 0);
    assertThat(allRecorded(result, "event")).isEqualTo(events);
  }

  @Test
  void aStatementThatFails() {
    register(EnumSet.allOf(Hook.class), 2);
    // Hive would compile and run it a second time, and that is rightly forecast again.
    hive.tryRun("set hive.query.reexecution.enabled=false");
    hive.set("hive.fetch.task.conversion=none");

    Result result = hive.tryRun("select assert_true(id < 0) from t where dt = 'day-one'");

    assertThat(result.error()).isPresent();
    assertThat(allRecorded(result, "event")).containsExactly("forecast", "outcome");
    assertThat(allRecorded(result, "status")).containsExactly("failed");
  }

  @Test
  void theAnalyzerHookAloneGivesNoSize() {
    register(Set.of(Hook.ANALYZER), 1);

    Result result = hive.run("explain " + QUERY);

    assertThat(result.scoutLines())
        .isNotEmpty()
        .noneMatch(line -> line.matches(".*\\d [KMG]?B\\b.*"));
    assertThat(result.forecast().orElseThrow().toString()).doesNotContain("\"bytes\":");
  }

  private static void register(Set<Hook> hooks, int times) {
    hive.resetSettings();
    hooks.forEach(
        hook ->
            hive.set(hook.setting() + "=" + String.join(",", nCopies(times, hook.className()))));
  }

  /** Records are written in order, so once a later one is in, no duplicate can follow. */
  private static List<String> allRecorded(Result result, String field) {
    register(Set.of(Hook.PRE), 1);
    assertThat(hive.run("explain " + QUERY).forecast()).isPresent();
    return result.audit().stream()
        .filter(record -> record.has(field))
        .map(record -> record.get(field).getAsString())
        .toList();
  }
}
