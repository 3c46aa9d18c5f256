package io.hivescout.sandbox.scenario;

import java.util.Objects;
import java.util.SplittableRandom;

/** One night of a recurring job: later passes have other literals and inputs of another size. */
public record Pass(int number) {
  public static final Pass FIRST = new Pass(1);

  /** Fills in {@code ${g}}, {@code ${k}} and {@code ${day}} with values that the tables hold. */
  String fill(String sql) {
    int turn = (number - 1) % 3;
    return sql.replace("${g}", String.valueOf(1 + turn))
        .replace("${k}", String.valueOf(20 + 3 * turn))
        .replace("${day}", String.valueOf(1 + turn));
  }

  /** From a half to two. */
  double sizeFactor(long seed, String table) {
    SplittableRandom random = new SplittableRandom(Objects.hash(seed, table, number));
    return equals(FIRST) ? 1 : Math.pow(2, random.nextDouble(-1, 1));
  }
}
