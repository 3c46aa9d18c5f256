package io.hivescout.sandbox.tuning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.gson.JsonElement;
import io.hivescout.sandbox.Engine;
import io.hivescout.sandbox.Release;
import io.hivescout.sandbox.Result;
import io.hivescout.sandbox.Sandbox;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** HiveServer2 cancels a statement that times out, and may then call none of Scout's hooks. */
@Tag("long")
class TimeoutIT {
  private static final String PROBE = "select min(s) from crumbs";

  @ParameterizedTest
  @MethodSource("io.hivescout.sandbox.Engine#selected")
  void leavesNoChangeAndNoStrayRecord(Engine engine) {
    assumeTrue(Release.selected().hasHiveServer2());
    try (Sandbox hive = MisSizedCluster.configure(Sandbox.builder().engine(engine)).start()) {
      MisSizedCluster.text(hive, "crumbs", 12, 5_000);
      List<String> untuned = steps(hive.run("explain " + PROBE));
      hive.set(
          "scout.tune=all",
          "scout.tune.reducers.min=3",
          "scout.tune.reducers.max=3",
          "hive.query.timeout.seconds=4s");

      Result cancelled =
          hive.tryRun(
              "create table slow as select k, max(md5(repeat(s, 500000))) m from crumbs group by k");

      assertThat(cancelled.error()).get().asString().containsIgnoringCase("time");
      assertThat(Audited.changes(cancelled)).isNotEmpty();
      hive.set("scout.tune=none", "hive.query.timeout.seconds=0s");
      assertThat(steps(hive.run("explain " + PROBE))).isEqualTo(untuned);
      assertThat(
              cancelled.audit().stream()
                  .map(record -> record.get("event").getAsString() + " " + record.get("status")))
          .startsWith("forecast null")
          .doesNotHaveDuplicates()
          .isSubsetOf("forecast null", "outcome \"failed\"");
    }
  }

  private static List<String> steps(Result result) {
    return result.forecast().orElseThrow().getAsJsonArray("steps").asList().stream()
        .map(JsonElement::toString)
        .toList();
  }
}
