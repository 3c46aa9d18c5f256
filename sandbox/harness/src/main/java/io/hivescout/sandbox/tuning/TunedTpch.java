package io.hivescout.sandbox.tuning;

import io.hivescout.sandbox.Engine;
import io.hivescout.sandbox.Result;
import io.hivescout.sandbox.Sandbox;
import io.hivescout.sandbox.SandboxBuilder;
import io.hivescout.sandbox.SandboxException;
import io.hivescout.sandbox.scenario.Pass;
import io.hivescout.sandbox.scenario.Scenario;
import io.hivescout.sandbox.scenario.ScenarioRunner;
import io.hivescout.sandbox.scenario.Suite;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** TPC-H on analysed ORC tables, with the benchmark's sizes as the cluster's defaults. */
final class TunedTpch {
  private static final Pattern SET = Pattern.compile("set ([\\w.-]+)=(.*)");

  private TunedTpch() {}

  /**
   * Prints a row for each query that tuning changes; returns whether each kept its number of rows.
   */
  static boolean compare(List<Engine> engines) {
    List<Scenario> queries =
        Suite.TPCH.scenarios().stream()
            .filter(query -> query.name().startsWith("tpch-orc-analysed"))
            .toList();
    System.out.println("| Engine | Query | Seconds | Tasks |");
    System.out.println("|---|---|---|---|");
    boolean sameRows = true;
    for (Engine engine : engines) {
      SandboxBuilder cluster = Sandbox.builder().engine(engine).site("scout.budget", "20s");
      queries.get(0).setup().stream()
          .map(SET::matcher)
          .filter(Matcher::matches)
          .forEach(set -> cluster.site(set.group(1), set.group(2)));
      int untouched = 0;
      try (Sandbox hive = cluster.start()) {
        ScenarioRunner runner = new ScenarioRunner(hive);
        for (Scenario query : queries) {
          Result explained = run(runner, query, "all", "explain ", true);
          if (explained.forecast().orElseThrow().getAsJsonArray("changes").isEmpty()) {
            untouched++;
          } else {
            sameRows &= time(runner, engine, query);
          }
        }
      }
      System.out.printf("| %s | %d others | left alone | |%n", engine, untouched);
    }
    return sameRows;
  }

  /** The better of two runs each way, so that neither pays for warming the JVM. */
  private static boolean time(ScenarioRunner runner, Engine engine, Scenario query) {
    List<Result> runs =
        Stream.of("all", "none", "all", "none")
            .map(levers -> run(runner, query, levers, "", false))
            .toList();
    ToDoubleFunction<Integer> best =
        first ->
            Math.min(
                TuningCommand.seconds(runs.get(first)), TuningCommand.seconds(runs.get(first + 2)));
    System.out.printf(
        Locale.ROOT,
        "| %s | %s | %.1f → %.1f | %d → %d |%n",
        engine,
        query.name().substring(query.name().lastIndexOf('-') + 1),
        best.applyAsDouble(1),
        best.applyAsDouble(0),
        new Workload.Run(runs.get(1), List.of()).tasks(),
        new Workload.Run(runs.get(0), List.of()).tasks());
    return runs.get(0).rows().size() == runs.get(1).rows().size();
  }

  private static Result run(
      ScenarioRunner runner, Scenario query, String levers, String prefix, boolean createsViews) {
    Stream<String> views =
        query.setup().stream().filter(sql -> createsViews && !SET.matcher(sql).matches());
    List<String> setup = Stream.concat(views, Stream.of("set scout.tune=" + levers)).toList();
    Result result =
        runner
            .run(
                new Scenario(
                    query.name(),
                    query.tags(),
                    query.database(),
                    query.tables(),
                    setup,
                    prefix + query.statement()),
                Pass.FIRST)
            .result();
    result
        .error()
        .ifPresent(
            error -> {
              throw new SandboxException(query + ": " + error);
            });
    return result;
  }
}
