package io.hivescout.sandbox.tuning;

import io.hivescout.sandbox.Engine;
import io.hivescout.sandbox.Release;
import io.hivescout.sandbox.Result;
import io.hivescout.sandbox.Sandbox;
import io.hivescout.sandbox.tuning.Workload.Fault;
import io.hivescout.sandbox.tuning.Workload.Run;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import java.util.function.ToDoubleFunction;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ./matrix.sh tuning}. */
@Command(
    name = "matrix.sh tuning",
    description =
        "Runs mis-sized workloads with and without tuning, in the containers of a mini YARN cluster, and prints a Markdown table. Fails if tuning changes any rows.",
    mixinStandardHelpOptions = true)
public final class TuningCommand implements Callable<Integer> {
  @Option(names = "--engine", paramLabel = "mr|tez", description = "Default: both.")
  private List<Engine> engines = List.of(Engine.values());

  @Option(
      names = "--tpch",
      description = "Instead, time in local mode the TPC-H queries that tuning changes.")
  private boolean tpch;

  private final List<Workload.Runs> tooMany = new ArrayList<>();
  private boolean sameRows = true;

  public static void main(String[] arguments) {
    System.exit(
        new CommandLine(new TuningCommand())
            .setCaseInsensitiveEnumValuesAllowed(true)
            .execute(arguments));
  }

  @Override
  public Integer call() {
    if (tpch) {
      return TunedTpch.compare(engines) ? 0 : 1;
    }
    System.out.println("| Workload | Lever | Seconds | Tasks | What else changes |");
    System.out.println("|---|---|---|---|---|");
    for (Engine engine : engines) {
      try (Sandbox hive =
          MisSizedCluster.configure(Sandbox.builder().release(Release.V4_1_0).engine(engine).yarn())
              .start()) {
        MisSizedCluster.load(hive);
        Workload.ALL.stream()
            .filter(workload -> workload.engine() == engine)
            .forEach(workload -> compare(hive, workload));
      }
    }
    System.out.printf(
        Locale.ROOT,
        "%nWith too many tasks, the geometric mean is %.1fx in wall time and %.1fx in tasks.%n",
        gain(run -> seconds(run.result())),
        gain(Run::tasks));
    return sameRows ? 0 : 1;
  }

  private void compare(Sandbox hive, Workload workload) {
    Workload.Runs runs = workload.runBothWays(hive);
    runs.tuned().result().scoutLines().forEach(System.err::println);
    sameRows &= runs.tuned().hasSameRowsAs(runs.untuned());
    if (workload.fault() == Fault.TOO_MANY_TASKS) {
      tooMany.add(runs);
    }
    System.out.printf(
        Locale.ROOT,
        "| %s | `%s` | %.1f → %.1f | %d → %d | %s |%n",
        workload,
        workload.lever(),
        seconds(runs.untuned().result()),
        seconds(runs.tuned().result()),
        runs.untuned().tasks(),
        runs.tuned().tasks(),
        relief(workload.fault(), runs));
  }

  private static String relief(Fault fault, Workload.Runs runs) {
    return switch (fault) {
      case TOO_MANY_TASKS -> "";
      case SMALL_FILES ->
          "files left: %d → %d"
              .formatted(runs.untuned().files().size(), runs.tuned().files().size());
      case TOO_FEW_MAPPERS, TOO_FEW_REDUCERS ->
          "largest task's rows: %d KB → %d KB"
              .formatted(runs.untuned().largestTask() / 1000, runs.tuned().largestTask() / 1000);
    };
  }

  private double gain(ToDoubleFunction<Run> cost) {
    return Math.exp(
        tooMany.stream()
            .mapToDouble(
                runs ->
                    Math.log(cost.applyAsDouble(runs.untuned()) / cost.applyAsDouble(runs.tuned())))
            .average()
            .orElse(0));
  }

  static double seconds(Result result) {
    return (double) result.wallTime().toMillis() / 1000;
  }
}
