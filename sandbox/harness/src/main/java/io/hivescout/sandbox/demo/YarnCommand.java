package io.hivescout.sandbox.demo;

import io.hivescout.sandbox.Engine;
import io.hivescout.sandbox.Release;
import io.hivescout.sandbox.Sandbox;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Checks that forecasts hold outside local mode, where tasks are real containers. */
@Command(
    name = "matrix.sh yarn",
    description = {
      "Runs a few statements in the containers of a mini YARN cluster, on Hive 4.1.0, and prints"
          + " each forecast beside what ran, as a Markdown table. Fails if one is missed."
    },
    mixinStandardHelpOptions = true)
public final class YarnCommand implements Callable<Integer> {
  private static final List<String> STATEMENTS =
      List.of(
          "select customer, count(*) from orders group by customer",
          "select id from orders order by id",
          "create table notes as select id, note from orders");

  @Option(names = "--engine", paramLabel = "mr|tez", description = "Default: both.")
  private List<Engine> engines = List.of(Engine.values());

  public static void main(String[] arguments) {
    System.exit(
        new CommandLine(new YarnCommand())
            .setCaseInsensitiveEnumValuesAllowed(true)
            .execute(arguments));
  }

  @Override
  public Integer call() {
    System.out.println("| Engine | Statement | Step | Forecast | Ran | |");
    System.out.println("|---|---|---|---|--:|---|");
    List<Score> scores = new ArrayList<>();
    for (Engine engine : engines) {
      try (Sandbox hive = start(engine)) {
        prepare(hive);
        STATEMENTS.forEach(sql -> scores.addAll(run(hive, sql)));
        if (engine == Engine.TEZ) {
          scores.addAll(learnSlots(hive));
        }
      }
    }
    return scores.stream().allMatch(score -> score.verdict().holds()) ? 0 : 1;
  }

  private static Sandbox start(Engine engine) {
    return Sandbox.builder()
        .release(Release.V4_1_0)
        .engine(engine)
        .yarn()
        .site("scout.budget", "5s")
        .start();
  }

  private static void prepare(Sandbox hive) {
    Tour.createTables(hive);
    hive.set(
        "mapreduce.input.fileinputformat.split.maxsize=1000000",
        "mapreduce.input.fileinputformat.split.minsize.per.node=1000000",
        "mapreduce.input.fileinputformat.split.minsize.per.rack=1000000",
        "tez.grouping.min-size=600000",
        "hive.exec.reducers.bytes.per.reducer=1500000",
        "hive.stats.column.autogather=false",
        "hive.merge.tezfiles=true");
  }

  /** With small groups allowed, the free slots decide the count, and only a run reveals them. */
  private static List<Score> learnSlots(Sandbox hive) {
    hive.set("tez.grouping.min-size=1000");
    String sql = "select max(agent) from clicks";
    return Stream.of(sql, sql).flatMap(again -> run(hive, again).stream()).toList();
  }

  private static List<Score> run(Sandbox hive, String sql) {
    List<Score> scores = Score.of(hive.run(sql));
    for (Score score : scores) {
      System.out.printf(
          "| %s | `%s` | %s | %s | %d | %s |%n",
          hive.engine(), sql, score.step(), score.forecast(), score.ran(), score.verdict());
    }
    return scores;
  }
}
