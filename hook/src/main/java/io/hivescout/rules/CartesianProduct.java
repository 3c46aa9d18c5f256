package io.hivescout.rules;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.hivescout.forecast.Amount;
import io.hivescout.forecast.Data;
import io.hivescout.plan.Aggregate;
import io.hivescout.plan.Join;
import io.hivescout.plan.Limit;
import io.hivescout.plan.Op;
import io.hivescout.plan.Passage;
import io.hivescout.plan.Vertex;
import io.hivescout.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;

/** A join with no equality between its sides, which pairs every row with every other. */
final class CartesianProduct implements Rule {
  /** A pair costs about this many bytes' worth of work, even if none of its columns is kept. */
  private static final int LEAST_PAIR_BYTES = 16;

  private static final Advice REWRITE =
      Advice.inWords(
          "Check the ON clause for a missing equality; turn an OR of equalities into a UNION, and"
              + " give a range condition an equality on a coarser key as well.");

  @Override
  public String id() {
    return "cartesian-product";
  }

  @Override
  public String threshold() {
    return "4";
  }

  @Override
  public Stream<Finding> check(Inspection inspection) {
    return Streams.present(
        inspection
            .forecast()
            .expected(Vertex.class)
            .flatMap(vertex -> vertex.ops(Join.class))
            .filter(join -> join.isCartesian() && manyRowed(join).count() > 1),
        join -> judge(inspection, join));
  }

  private static Stream<Op> manyRowed(Join join) {
    return join.inputs().stream().filter(input -> !isOneRow(input));
  }

  /** A scalar subquery is joined this way, and harmlessly. */
  private static boolean isOneRow(Op op) {
    if (op instanceof Aggregate && ((Aggregate) op).keys().isEmpty()) {
      return true;
    }
    if (op instanceof Limit && ((Limit) op).rows() <= 1) {
      return true;
    }
    List<Op> inputs = op.inputs();
    boolean multiplies = op instanceof Passage && ((Passage) op).kind() != Passage.Kind.FORWARD;
    return !multiplies && !inputs.isEmpty() && inputs.stream().allMatch(CartesianProduct::isOneRow);
  }

  private static Optional<Finding> judge(Inspection inspection, Join join) {
    Data data = inspection.forecast().data();
    String subject = "the join of " + Names.tables(Origin.scansBefore(join)) + " has no equality";
    List<Amount> sides = Streams.present(join.inputs().stream(), data::rows).collect(toList());
    if (sides.size() < join.inputs().size()) {
      return Optional.of(
          finding(inspection, join, false)
              .message(subject + ", so every row is paired with every other.")
              .cost(1)
              .build());
    }
    if (!isLarge(inspection, sides, Amount::value)) {
      return Optional.empty();
    }
    double pairs = pairs(sides, Amount::value);
    return Optional.of(
        finding(inspection, join, isLarge(inspection, sides, Amount::low))
            .message(
                subject
                    + ": about "
                    + sides.stream()
                        .map(rows -> Text.number(Math.round(rows.value())))
                        .collect(joining(" x "))
                    + " rows make "
                    + Text.count(Math.round(pairs), "pair")
                    + (inspection
                            .forecast()
                            .vertex(join.place())
                            .map(inspection.forecast()::tasks)
                            .filter(tasks -> tasks.isKnown() && tasks.high() == 1)
                            .isPresent()
                        ? ", all in one task."
                        : "."))
            .cost(pairs * LEAST_PAIR_BYTES / inspection.targets().mostPerReducer())
            .build());
  }

  /** Pairing a large table with a handful of rows is as cheap as a UNION of them. */
  private static boolean isLarge(
      Inspection inspection, List<Amount> sides, ToDoubleFunction<Amount> point) {
    double pairs = pairs(sides, point);
    return inspection.overloads(pairs, sides.stream().mapToDouble(point).max().orElse(0))
        && inspection.overloads(pairs * LEAST_PAIR_BYTES, inspection.targets().mostPerReducer());
  }

  private static double pairs(List<Amount> sides, ToDoubleFunction<Amount> point) {
    return sides.stream().mapToDouble(point).reduce(1, (a, b) -> a * b);
  }

  private static Finding.Builder finding(Inspection inspection, Join join, boolean certain) {
    return inspection.finding(certain).stage(join.place().stage()).advice(REWRITE);
  }
}
