package io.hivescout.cli.tally;

import com.google.common.collect.ImmutableMap;
import com.google.common.math.LongMath;
import io.hivescout.cli.log.Entry;

/** The tasks that a statement's findings call needless. */
final class Waste {
  /** The rules whose cost is a number of spare tasks, and the role of those tasks. */
  private static final ImmutableMap<String, String> ROLES =
      ImmutableMap.of(
          "too-many-mappers", "map", "small-input-files", "map", "too-many-reducers", "reduce");

  private Waste() {}

  static long of(Entry forecast) {
    long waste = 0;
    for (Entry.Finding finding : forecast.findings) {
      waste = LongMath.saturatedAdd(waste, of(finding, forecast));
    }
    return waste;
  }

  /** At most all but one of its stage's tasks, and none in a statement that was blocked. */
  static long of(Entry.Finding finding, Entry forecast) {
    String role = ROLES.get(finding.rule);
    if (role == null || forecast.findings.stream().anyMatch(Entry.Finding::blocks)) {
      return 0;
    }
    long spare = 0;
    for (Entry.Step step : forecast.steps) {
      if (step.role.equals(role) && step.stage.equals(finding.stage)) {
        spare = Math.max(spare, step.tasks - 1);
      }
    }
    return finding.cost < 0 ? spare : Math.min(finding.cost, spare);
  }
}
