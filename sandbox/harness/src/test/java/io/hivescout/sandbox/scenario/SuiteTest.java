package io.hivescout.sandbox.scenario;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class SuiteTest {
  private final List<Scenario> scenarios = Suite.SCENARIOS.scenarios();

  @Test
  void noTwoScenariosShareAHistory() {
    assertThat(scenarios).extracting(Scenario::database).doesNotHaveDuplicates();
  }

  @Test
  void noTagIsMisspelt() {
    assertThat(scenarios)
        .flatExtracting(Scenario::tags)
        .allMatch(tag -> tag.matches("mr|tez|smoke|transactional|unmodelled|(since|not)-[\\d.]+"));
  }

  @Test
  void scenariosReadExactlyTheTablesThatAreDefined() {
    assertThat(scenarios)
        .flatExtracting(Scenario::tables)
        .hasSameElementsAs(ScriptedTable.all().map(Table::fullName).toList());
  }

  @Test
  void tpchHasEveryQueryInEveryVariant() {
    assertThat(Suite.TPCH.scenarios())
        .hasSize(22 * 4)
        .allSatisfy(query -> assertThat(query.statement()).startsWithIgnoringCase("select"));
  }
}
