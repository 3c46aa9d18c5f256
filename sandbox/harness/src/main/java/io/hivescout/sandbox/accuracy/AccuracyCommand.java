package io.hivescout.sandbox.accuracy;

import io.hivescout.sandbox.Engine;
import io.hivescout.sandbox.Release;
import io.hivescout.sandbox.Sandbox;
import io.hivescout.sandbox.Storage;
import io.hivescout.sandbox.scenario.Pass;
import io.hivescout.sandbox.scenario.Scenario;
import io.hivescout.sandbox.scenario.ScenarioRunner;
import io.hivescout.sandbox.scenario.Suite;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ./matrix.sh accuracy}. */
@Command(
    name = "matrix.sh accuracy",
    description = {
      "Runs statements on real Hive and compares Scout's forecasts with what ran.",
      "Fails if a statement fails or a count marked exact is wrong."
    },
    showDefaultValues = true,
    sortOptions = false,
    mixinStandardHelpOptions = true)
public final class AccuracyCommand implements Callable<Integer> {
  @Option(names = "--hive", paramLabel = "<release>", description = "May be repeated.")
  private List<Release> releases = List.of(Release.values());

  @Option(names = "--engine", paramLabel = "<engine>", description = "May be repeated.")
  private List<Engine> engines = List.of(Engine.values());

  @Option(names = "--hdfs", description = "Keep the tables on a mini HDFS, not on local disk.")
  private boolean hdfs;

  @Option(names = "--suite", paramLabel = "<suite>", description = "May be repeated.")
  private List<Suite> suites = List.of(Suite.values());

  @Option(names = "--only", paramLabel = "<regex>", description = "Found in a scenario's name.")
  private Pattern only = Pattern.compile(".*");

  @Option(names = "--seed", description = "Decides the files' sizes and rows.")
  private long seed = 1;

  @Option(
      names = "--passes",
      description =
          "Later passes repeat, with other literals and input sizes, what was not all exact.")
  private int passes = 1;

  @Option(names = "--jobs", description = "How many Hives run at once.")
  private int jobs = 2;

  public static void main(String[] arguments) {
    System.exit(
        new CommandLine(new AccuracyCommand())
            .registerConverter(Release.class, Release::of)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .execute(arguments));
  }

  @Override
  public Integer call() throws InterruptedException, ExecutionException {
    List<Callable<List<Trial>>> work = new ArrayList<>();
    for (Release release : releases) {
      for (Engine engine : engines) {
        Platform platform = new Platform(release, engine, hdfs ? Storage.HDFS : Storage.LOCAL);
        suites.forEach(suite -> work.add(() -> run(platform, suite)));
      }
    }
    List<Trial> trials = new ArrayList<>();
    ExecutorService pool = Executors.newFixedThreadPool(jobs);
    try {
      for (Future<List<Trial>> done : pool.invokeAll(work)) {
        trials.addAll(done.get());
      }
    } finally {
      pool.shutdownNow();
    }
    if (trials.isEmpty()) {
      System.err.println("No scenario for these releases and engines matches " + only);
      return 1;
    }
    System.out.print(Report.of(trials));
    boolean sound =
        trials.stream().noneMatch(Trial::failed)
            && Figure.EXACT_IS_RIGHT.score(trials).misses().isEmpty();
    return sound ? 0 : 1;
  }

  private List<Trial> run(Platform platform, Suite suite) throws IOException {
    List<Scenario> scenarios =
        platform.scenarios(suite, scenario -> only.matcher(scenario.name()).find());
    List<Trial> trials = new ArrayList<>();
    if (scenarios.isEmpty()) {
      return trials;
    }
    Results results = new Results(platform, suite);
    try (Sandbox hive = platform.sandbox().seed(seed).start()) {
      ScenarioRunner runner = new ScenarioRunner(hive);
      for (int pass = 1; pass <= passes; pass++) {
        for (Scenario scenario : scenarios) {
          Trial trial = Trial.run(runner, platform, scenario, new Pass(pass));
          System.err.printf(
              "%s %d ms %s%n", trial, trial.millis(), trial.succeeded() ? trial.ran() : "error");
          results.add(trial);
          trials.add(trial);
        }
        // History has nothing to add where every count was exact.
        scenarios =
            trials.stream().filter(Trial::hasGuesses).map(Trial::scenario).distinct().toList();
      }
    }
    return trials;
  }
}
