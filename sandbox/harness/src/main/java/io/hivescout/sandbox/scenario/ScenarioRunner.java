package io.hivescout.sandbox.scenario;

import static com.google.common.base.Preconditions.checkNotNull;
import static java.util.stream.Collectors.toMap;

import com.google.common.collect.Sets;
import io.hivescout.sandbox.Result;
import io.hivescout.sandbox.Sandbox;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Runs scenarios in one sandbox, building each table when it is first needed. */
public final class ScenarioRunner {
  /**
   * What a scenario's statement did.
   *
   * @param files how many files it added to each target, by the table's full name
   */
  public record Run(Result result, Map<String, Integer> files) {}

  private final Sandbox hive;
  private final Map<String, Table> tables =
      Stream.concat(ScriptedTable.all(), TpchCopy.all())
          .collect(toMap(Table::fullName, table -> table));
  private final Map<String, Pass> built = new HashMap<>();
  private final Set<String> databases = new HashSet<>();
  private boolean transactional;

  public ScenarioRunner(Sandbox hive) {
    this.hive = hive;
  }

  /** Throws if the preparations fail; the statement's own failure is in the result. */
  public Run run(Scenario scenario, Pass pass) {
    chooseSession(scenario.is("transactional"));
    scenario.tables().forEach(table -> build(table, pass));
    hive.resetSettings();
    use(scenario.database());
    scenario.targets().forEach(target -> hive.run("drop table if exists " + target));
    scenario.setup().forEach(sql -> hive.run(pass.fill(sql)));

    Map<String, Set<String>> before = targetFiles(scenario);
    Result result = hive.tryRun(pass.fill(scenario.statement()));
    Map<String, Integer> added = new HashMap<>();
    targetFiles(scenario)
        .forEach(
            (table, after) ->
                added.put(
                    table, Sets.difference(after, before.getOrDefault(table, Set.of())).size()));
    return new Run(result, added);
  }

  private void chooseSession(boolean needsTransactions) {
    if (needsTransactions && !transactional) {
      hive.newTransactionalSession();
    } else if (transactional && !needsTransactions) {
      hive.newSession();
    }
    transactional = needsTransactions;
  }

  private void build(String name, Pass pass) {
    Table table = checkNotNull(tables.get(name), "No table %s is defined", name);
    Pass builtFor = built.get(name);
    if (builtFor != null && (builtFor.equals(pass) || !table.isResizable())) {
      return;
    }
    table.sources().forEach(source -> build(source, pass));
    hive.resetSettings();
    use(name.substring(0, name.indexOf('.')));
    hive.run("drop table if exists " + name);
    table.build(hive, pass.sizeFactor(hive.seed(), name));
    built.put(name, pass);
  }

  private void use(String database) {
    if (databases.add(database)) {
      hive.run("create database if not exists " + database);
    }
    hive.run("use " + database);
  }

  private Map<String, Set<String>> targetFiles(Scenario scenario) {
    return scenario.targets().stream()
        .map(target -> scenario.database() + "." + target)
        .collect(toMap(table -> table, table -> hive.files(Table.folder(table)).keySet()));
  }
}
