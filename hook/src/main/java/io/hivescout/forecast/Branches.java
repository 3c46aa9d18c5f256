package io.hivescout.forecast;

import io.hivescout.forecast.flow.Lean;
import io.hivescout.plan.Job;
import io.hivescout.plan.JoinChoice;
import io.hivescout.settings.HiveKey;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Which jobs of a plan run. */
final class Branches {
  private final Forecast forecast;
  private final Map<Lean, Map<String, String>> chosen = new EnumMap<>(Lean.class);

  Branches(Forecast forecast) {
    this.forecast = forecast;
  }

  Step.Runs runs(Job job) {
    return job.gate() == Job.Gate.ALWAYS
        ? Step.Runs.ALWAYS
        : runs(job, Lean.LIKELY) ? Step.Runs.LIKELY : Step.Runs.UNLIKELY;
  }

  boolean runs(Job job, Lean lean) {
    if (!job.choice().isPresent()) {
      return job.gate() == Job.Gate.ALWAYS;
    }
    JoinChoice choice = job.choice().get();
    Map<String, String> stages = chosen.computeIfAbsent(lean, l -> new HashMap<>());
    if (!stages.containsKey(choice.shuffleStage())) {
      stages.put(choice.shuffleStage(), choose(choice, lean));
    }
    return job.stage().equals(stages.get(choice.shuffleStage()));
  }

  /** Mirrors {@code ConditionalResolverCommonJoin}: stream the largest input if the rest fit. */
  private String choose(JoinChoice choice, Lean lean) {
    if (forecast.experience().fellBack(choice) && lean != Lean.LOW) {
      return choice.shuffleStage();
    }
    Map<String, Double> sizes = new HashMap<>();
    choice
        .pendingInputs()
        .forEach(
            (alias, sinks) ->
                sizes.put(
                    alias,
                    sinks.isEmpty()
                        ? Double.NaN
                        : forecast
                            .output(sinks.get(0))
                            .bytes()
                            .map(bytes -> bytes.under(lean))
                            .orElse(Double.NaN)));
    choice.knownSizes().forEach((alias, size) -> sizes.put(alias, (double) size));
    String stage = choice.shuffleStage();
    double largest = Double.NEGATIVE_INFINITY;
    for (Map.Entry<String, Set<String>> candidate : choice.bigAliasesByStage().entrySet()) {
      double streamed = sum(sizes, candidate.getValue()::contains);
      double held = sum(sizes, alias -> !candidate.getValue().contains(alias));
      if (held <= forecast.settings().number(HiveKey.SMALL_TABLE_SIZE) && !(streamed <= largest)) {
        stage = candidate.getKey();
        largest = streamed;
      }
    }
    return stage;
  }

  private static double sum(Map<String, Double> sizes, Predicate<String> aliases) {
    return sizes.entrySet().stream()
        .filter(size -> aliases.test(size.getKey()))
        .mapToDouble(Map.Entry::getValue)
        .sum();
  }
}
