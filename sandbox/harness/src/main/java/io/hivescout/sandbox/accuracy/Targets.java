package io.hivescout.sandbox.accuracy;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The least share for which each figure must hold, on every release and engine. */
final class Targets {
  static final double WIDEST_MEDIAN = 2;

  static final Map<Figure, Double> FIRST_RUN =
      Map.of(
          Figure.EXACT_IS_RIGHT,
          1.0,
          Figure.OUTCOME_EQUAL,
          1.0,
          Figure.FIRST_STAGES_EQUAL,
          1.0,
          Figure.FIRST_STAGES_MARKED_EXACT,
          0.90,
          Figure.TEZ_REDUCERS_EQUAL,
          1.0,
          Figure.TEZ_MAPPERS_EQUAL,
          0.95,
          Figure.IN_RANGE,
          0.98,
          Figure.LATER_STAGES_WITHIN_TWOFOLD,
          0.85);

  private static final Map<Figure, Double> WITH_HISTORY =
      Map.of(
          Figure.EXACT_IS_RIGHT, 1.0,
          Figure.OUTCOME_EQUAL, 1.0,
          Figure.LATER_STAGES_CLOSE, 0.95,
          Figure.MERGE_RUNS, 0.98,
          Figure.MERGE_TASKS_CLOSE, 1.0);

  private Targets() {}

  /** One line for each target that some release and engine misses. */
  static List<String> missed(List<Trial> trials) {
    List<String> missed = new ArrayList<>();
    trials.stream()
        .collect(groupingBy(Trial::platform))
        .forEach(
            (platform, all) -> {
              List<Trial> first = all.stream().filter(trial -> trial.pass() == 1).toList();
              List<Trial> later = all.stream().filter(trial -> trial.pass() > 1).toList();
              missed.addAll(missed(platform + ", first run", first, FIRST_RUN));
              missed.addAll(missed(platform + ", with history", later, WITH_HISTORY));
              if (Figure.medianWidth(first).orElse(1) > WIDEST_MEDIAN) {
                missed.add(platform + ", first run: the median estimate is too wide");
              }
            });
    return missed.stream().sorted().toList();
  }

  private static List<String> missed(
      String where, List<Trial> trials, Map<Figure, Double> targets) {
    return targets.keySet().stream()
        .filter(figure -> figure.score(trials).share() < targets.getOrDefault(figure, 1.0))
        .map(figure -> where + ": " + figure + " " + figure.score(trials))
        .toList();
  }
}
