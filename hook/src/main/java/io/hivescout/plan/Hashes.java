package io.hivescout.plan;

import static java.util.Arrays.asList;

/**
 * Hive 3 may hash the sides of a join differently (HIVE-21304). Equal keys then meet only by
 * chance, so the rows that are lost depend on the number of reducers.
 */
public final class Hashes {
  private Hashes() {}

  /** Whether a subquery may become a table, which brings the new hash to the joins that read it. */
  public static boolean allowMaterialising(Plan plan) {
    return plan.release().major() != 3
        || plan.ops(Join.class)
            .flatMap(join -> join.inputs().stream())
            .filter(Shuffle.class::isInstance)
            .map(Shuffle.class::cast)
            .allMatch(side -> side.hasNewHash() && !hasLostVersion(plan, side));
  }

  static boolean areMixed(Plan plan, Vertex vertex) {
    return vertex instanceof ReduceVertex
        && ((ReduceVertex) vertex).sizing() == ReduceVertex.Sizing.FREE
        && ((ReduceVertex) vertex)
                .shuffles().stream()
                    .map(
                        side ->
                            asList(side.hasNewHash(), side.isUniform(), hasLostVersion(plan, side)))
                    .distinct()
                    .count()
            > 1;
  }

  /**
   * On MapReduce, joins and unions do not hand on their tables' version. The plan under an EXPLAIN
   * hides that, as it gets an extra pass that does.
   */
  private static boolean hasLostVersion(Plan plan, Shuffle shuffle) {
    if (plan.release().major() != 3 || plan.engine() != Engine.MR) {
      return false;
    }
    for (Op at = shuffle; !at.inputs().isEmpty() && !isTable(at); at = at.inputs().get(0)) {
      if (at instanceof Join || isUnion(at)) {
        return true;
      }
    }
    return false;
  }

  private static boolean isTable(Op op) {
    return op instanceof Scan && ((Scan) op).table().isPresent();
  }

  private static boolean isUnion(Op op) {
    return op instanceof Passage
        && ((Passage) op).kind() == Passage.Kind.FORWARD
        && op.inputs().size() > 1;
  }
}
