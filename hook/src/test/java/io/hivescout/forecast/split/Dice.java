package io.hivescout.forecast.split;

import java.util.List;
import java.util.Random;

/** The seeded choices of one trial. {@code -Dseed} and {@code -Drounds} give others, and more. */
final class Dice {
  private final Random random;

  interface Trial {
    void run(Dice dice) throws Exception;
  }

  private Dice(long seed) {
    random = new Random(seed);
  }

  static void roll(int trials, Trial trial) {
    long seed = Long.getLong("seed", 1);
    Random seeds = new Random(seed);
    for (int i = 0; i < trials * Integer.getInteger("rounds", 1); i++) {
      try {
        trial.run(new Dice(seeds.nextLong()));
      } catch (Exception | AssertionError failure) {
        throw new AssertionError("Trial " + i + " of -Dseed=" + seed + ": " + failure, failure);
      }
    }
  }

  /** Both ends included. */
  int between(int low, int high) {
    return random.nextInt(low, high + 1);
  }

  boolean oneIn(int chances) {
    return random.nextInt(chances) == 0;
  }

  @SafeVarargs
  final <T> T oneOf(T... choices) {
    return choices[random.nextInt(choices.length)];
  }

  <T> List<T> distinct(int count, List<T> choices) {
    return random
        .ints(0, choices.size())
        .distinct()
        .limit(Math.min(count, choices.size()))
        .mapToObj(choices::get)
        .toList();
  }

  /** Half of the sizes lie at or next to a multiple of the unit, where formulas go wrong. */
  int size(int unit, int mostUnits) {
    return oneIn(2)
        ? between(1, unit * mostUnits)
        : Math.max(1, unit * between(0, mostUnits) + oneOf(-1, 0, 1, unit / 10, unit / 10 + 1));
  }
}
