package io.hivescout.rules;

import io.hivescout.forecast.Amount;
import io.hivescout.forecast.Data;
import io.hivescout.forecast.Output;
import io.hivescout.plan.Aggregate;
import io.hivescout.plan.Expr;
import io.hivescout.plan.Join;
import io.hivescout.plan.Shuffle;
import io.hivescout.plan.Sink;
import io.hivescout.text.Text;
import java.util.Optional;
import java.util.stream.Stream;

/** One value of a shuffle's key that holds far more than a reducer's share of the rows. */
final class SkewedKey implements Rule {
  private static final double NEARLY_ALL = 0.99;

  @Override
  public String id() {
    return "skewed-key";
  }

  @Override
  public String threshold() {
    return "4";
  }

  @Override
  public Stream<Finding> check(Inspection inspection) {
    if (inspection.targets().cannotFill(inspection.threshold())) {
      return Stream.empty();
    }
    return Stream.concat(
        ReduceLoad.of(inspection, ReduceLoad::isFree)
            .flatMap(
                load ->
                    Streams.present(
                        load.vertex().shuffles().stream(),
                        shuffle -> judge(inspection, load, shuffle))),
        inspection.forecast().outputs().stream()
            .map(Output::sink)
            .filter(sink -> !DynamicInsert.gatheringShuffle(sink).isPresent())
            .flatMap(
                sink ->
                    Streams.present(
                        DynamicInsert.columns(sink).stream(),
                        column -> nullPartition(inspection, sink, column))));
  }

  private static Optional<Finding> judge(Inspection inspection, ReduceLoad load, Shuffle shuffle) {
    double target = inspection.targets().mostPerReducer();
    Optional<Amount> bytes = inspection.forecast().data().bytes(shuffle);
    Optional<HeavyValue> heavy = HeavyValue.of(inspection.forecast(), load, shuffle);
    if (!bytes.isPresent() || !heavy.isPresent()) {
      return Optional.empty();
    }
    double share = heavy.get().share();
    double heaviest = share * bytes.get().value();
    if (!inspection.overloads(heaviest, target)
        || heaviest
            < 2
                * load.bytes().value()
                / (double)
                    Math.max(load.tasks().value(), Targets.needed(load.bytes().value(), target))) {
      return Optional.empty();
    }
    Optional<Sink> insert =
        load.vertex()
            .ops(Sink.class)
            .filter(sink -> DynamicInsert.gatheringShuffle(sink).equals(Optional.of(shuffle)))
            .findFirst();
    return Optional.of(
        load.finding(inspection.overloads(share * bytes.get().low(), target))
            .message(
                heavy.get().description()
                    + (insert.isPresent()
                        ? ", and each dynamic partition is written by one task"
                        : "")
                    + ": one reducer"
                    + Names.in(inspection.forecast(), load.vertex())
                    + " gets about "
                    + Text.bytes(heaviest)
                    + " where Hive aims at "
                    + Text.bytes(target)
                    + (insert.isPresent() && heavy.get().isNull()
                        ? ", all for the default partition."
                        : "."))
            .advice(
                insert
                    .map(sink -> forInsert(inspection, sink, shuffle, heavy.get()))
                    .orElseGet(() -> rewrite(load, heavy.get())))
            .cost(heaviest / target)
            .build());
  }

  private static Advice rewrite(ReduceLoad load, HeavyValue heavy) {
    if (load.vertex().ops(Join.class).anyMatch(join -> join.method() == Join.Method.SHUFFLE)) {
      return Advice.inWords(
          heavy.isNull()
              ? "NULL keys match nothing: leave those rows out of the join and add them back with"
                  + " UNION ALL."
              : "Join the heavy values in a branch of their own, as a map join, and UNION ALL it"
                  + " with the rest.");
    }
    return Advice.inWords(
        load.vertex().has(Aggregate.class)
            ? "Aggregate in two steps, first by the key together with a finer column."
            : "Where the meaning allows, add a finer column to the key, such as pmod(hash(id), 16).");
  }

  private static Advice forInsert(
      Inspection inspection, Sink sink, Shuffle shuffle, HeavyValue heavy) {
    if (heavy.isNull() && heavy.share() >= NEARLY_ALL) {
      return checkTheColumn();
    }
    return DynamicInsert.withoutSorting(inspection, sink, shuffle)
        .orElseGet(
            () ->
                Advice.inWords(
                    "DISTRIBUTE BY the partition columns and a finer one, such as pmod(hash(id),"
                        + " 16), or load the large partition in a statement of its own."));
  }

  /** With no shuffle the tasks are even, but the table gets one partition that nobody meant. */
  private static Optional<Finding> nullPartition(Inspection inspection, Sink sink, Expr column) {
    Data data = inspection.forecast().data();
    double target = inspection.targets().mostPerReducer();
    return data.nullShare(sink, column)
        .filter(share -> share >= NEARLY_ALL)
        .flatMap(share -> data.bytes(sink))
        .filter(bytes -> inspection.overloads(bytes.value(), target))
        .map(
            bytes ->
                inspection
                    .finding(inspection.overloads(bytes.low(), target))
                    .stage(sink.place().stage())
                    .message(
                        Origin.of(sink, column).map(Origin::name).orElse("a partition column")
                            + " is always NULL, so about "
                            + Text.bytes(bytes.value())
                            + " go to the default partition of "
                            + sink.target()
                            + ".")
                    .advice(checkTheColumn())
                    .cost(bytes.value() / target)
                    .build());
  }

  private static Advice checkTheColumn() {
    return Advice.inWords(
        "Check the SELECT list: partition columns are taken from its end by position, not by name.");
  }
}
