package io.hivescout.sandbox.rules;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivescout.sandbox.Engine;
import io.hivescout.sandbox.Release;
import io.hivescout.sandbox.Result;
import io.hivescout.sandbox.Sandbox;
import io.hivescout.sandbox.SandboxBuilder;
import io.hivescout.sandbox.scenario.Pass;
import io.hivescout.sandbox.scenario.Scenario;
import io.hivescout.sandbox.scenario.ScenarioRunner;
import io.hivescout.sandbox.scenario.Suite;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** TPC-H on analysed ORC, where the little that Scout says has to be true. */
@Tag("long")
class TpchWarningsIT {
  /**
   * Query 15's WITH clause is computed twice, and these shuffle to join a table that nearly fits.
   */
  private static final Set<String> TRUE_WHEN_SCALED = Set.of("repeated-cte", "map-join-missed");

  @ParameterizedTest
  @MethodSource("io.hivescout.sandbox.Engine#selected")
  void theQueriesRaiseNoFalseWarning(Engine engine) throws IOException {
    List<Scenario> queries =
        Suite.TPCH.scenarios().stream()
            .filter(query -> query.database().equals("tpch_orc_analysed"))
            .toList();

    SandboxBuilder sandbox = Sandbox.builder().engine(engine).site("scout.budget", "30s");
    // The sizes that are scaled down with the data become the server's, so that the jobs are not
    // small.
    queries.get(0).setup().stream()
        .map(set -> set.substring("set ".length()).split("=", 2))
        .forEach(entry -> sandbox.site(entry[0], entry[1]));

    assertThat(queries).hasSize(22);
    try (Sandbox hive = sandbox.start()) {
      assertThat(warnings(hive, queries))
          .allMatch(line -> TRUE_WHEN_SCALED.stream().anyMatch(line::contains));
    }
  }

  private static List<String> warnings(Sandbox hive, List<Scenario> queries) throws IOException {
    ScenarioRunner runner = new ScenarioRunner(hive);
    List<String> warnings = new ArrayList<>();
    for (Scenario query : queries) {
      Scenario explained =
          new Scenario(
              query.name(),
              query.tags(),
              query.database(),
              query.tables(),
              query.setup().stream().filter(sql -> !sql.startsWith("set ")).toList(),
              "explain " + query.statement());
      long crossProductsBefore = crossProducts(hive);
      Result result = runner.run(explained, Pass.FIRST).result();
      boolean isCrossProduct = crossProducts(hive) > crossProductsBefore;
      if (result.error().isPresent()) {
        assertThat(hive.release().atLeast(Release.V3_1_3)).as(result.error().get()).isFalse();
      } else {
        result.forecast().orElseThrow().getAsJsonArray("findings").asList().stream()
            .map(finding -> query + " " + finding)
            .filter(line -> !(line.contains("cartesian-product") && isCrossProduct))
            .forEach(warnings::add);
      }
    }
    return warnings;
  }

  /** Hive 2 plans query 21's correlated subqueries with one, and says so itself. */
  private static long crossProducts(Sandbox hive) throws IOException {
    try (Stream<String> lines = Files.lines(hive.dir().resolve("stderr.log"))) {
      return lines.filter(line -> line.contains("is a cross product")).count();
    }
  }
}
