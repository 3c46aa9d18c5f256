package io.hivescout.sandbox.scenario;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** The sets of scenarios. */
public enum Suite {
  /** One scenario for each thing that Scout models, in SQL files by topic. */
  SCENARIOS,
  /** TPC-H's 22 queries, on text and ORC, with and without statistics. */
  TPCH;

  private static final List<String> TOPICS =
      List.of(
          "combine", "splits", "grouping", "reducers", "plans", "stages", "merges", "transactions");

  public List<Scenario> scenarios() {
    return switch (this) {
      case SCENARIOS -> TOPICS.stream().flatMap(Suite::topic).toList();
      case TPCH -> TpchQueries.all();
    };
  }

  private static Stream<Scenario> topic(String topic) {
    return Section.read(topic + ".sql").stream().map(Suite::scenario);
  }

  private static Scenario scenario(Section section) {
    List<String> statements = section.statements();
    int last = statements.size() - 1;
    return new Scenario(
        section.name(),
        section.tags(),
        section.name().replace('-', '_'),
        ScriptedTable.namedIn(statements),
        statements.subList(0, last),
        statements.get(last));
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT);
  }
}
