package io.hivescout.rules;

import io.hivescout.plan.Limit;
import io.hivescout.plan.Passage;
import io.hivescout.plan.ReduceVertex;
import io.hivescout.plan.Shuffle;
import io.hivescout.settings.HiveKey;
import io.hivescout.text.Text;
import java.util.Optional;
import java.util.stream.Stream;

/** Much data that the query's meaning sends through one task. */
final class SingleReducer implements Rule {
  /** What sends every row to one task, and the rewrite that avoids it. */
  private enum Cause {
    ORDER_BY(
        "ORDER BY without LIMIT sorts everything in one task",
        "Drop the ORDER BY unless the reader needs a total order."),
    LARGE_LIMIT(
        "ORDER BY sorts in one task, and its LIMIT keeps most rows",
        "Lower the LIMIT, or drop the ORDER BY unless the reader needs a total order."),
    DISTINCT(
        "a DISTINCT aggregate with no GROUP BY meets every value in one task",
        "Find the distinct values first: select count(x) from (select distinct x from ...) d."),
    UNAGGREGATED(
        "the mappers do not aggregate, so one task does it all",
        "Aggregate by some key in a subquery first, then combine its rows."),
    WINDOW(
        "a window with no PARTITION BY, or a constant one, runs in one task",
        "Compute a grand total in a subquery and join it, or partition the window if its meaning"
            + " allows."),
    CONSTANT_KEY(
        "the key has one value, so all rows meet in one task",
        "Group, join or distribute by a column that varies among the rows that are read.");

    private final String why;
    private final String rewrite;

    Cause(String why, String rewrite) {
      this.why = why;
      this.rewrite = rewrite;
    }
  }

  @Override
  public String id() {
    return "single-reducer";
  }

  @Override
  public String threshold() {
    return "4";
  }

  @Override
  public Stream<Finding> check(Inspection inspection) {
    double target = inspection.targets().mostPerReducer();
    return Streams.present(
        ReduceLoad.ofLargeJob(inspection, vertex -> true)
            .filter(load -> inspection.overloads(load.bytes().value(), target)),
        load -> cause(load).map(cause -> describe(inspection, load, cause)));
  }

  private static Optional<Cause> cause(ReduceLoad load) {
    ReduceVertex vertex = load.vertex();
    if (vertex.sizing() == ReduceVertex.Sizing.ORDER_BY) {
      return vertex.has(Limit.class)
          ? Optional.of(Cause.LARGE_LIMIT)
              .filter(cause -> vertex.ops(Limit.class).allMatch(load::keepsMostRows))
          : Optional.of(Cause.ORDER_BY);
    }
    if (vertex.sizing() == ReduceVertex.Sizing.GLOBAL_AGGREGATE) {
      return Optional.of(
          vertex.shuffles().stream().anyMatch(Shuffle::hasDistinct)
              ? Cause.DISTINCT
              : Cause.UNAGGREGATED);
    }

    if (!vertex.shuffles().stream().allMatch(shuffle -> hasOneKey(load, shuffle))) {
      return Optional.empty();
    }
    return Optional.of(
        vertex.ops(Passage.class).anyMatch(op -> op.kind() == Passage.Kind.WINDOW)
            ? Cause.WINDOW
            : Cause.CONSTANT_KEY);
  }

  /** A key that is always NULL is a fault in the data, which skewed-key names. */
  private static boolean hasOneKey(ReduceLoad load, Shuffle shuffle) {
    return load.keys(shuffle).filter(keys -> Math.round(keys.value()) <= 1).isPresent()
        && load.nullShare(shuffle) < 0.5;
  }

  private static Finding describe(Inspection inspection, ReduceLoad load, Cause cause) {
    double target = inspection.targets().mostPerReducer();
    Optional<Advice> setting =
        cause == Cause.UNAGGREGATED
            ? Fix.of(Fix.Reach.PLAN, inspection.hive())
                .set(HiveKey.MAP_AGGREGATION, true)
                .ifItSuits(inspection.forecast(), "1 reducer, which gets one row from each mapper")
            : Optional.empty();
    return load.finding(inspection.overloads(load.bytes().low(), target))
        .message(
            "about "
                + Text.bytes(load.bytes().value())
                + " go through one reducer"
                + Names.in(inspection.forecast(), load.vertex())
                + ", where Hive aims at "
                + Text.bytes(target)
                + ": "
                + cause.why
                + ".")
        .advice(setting.orElseGet(() -> Advice.inWords(cause.rewrite)))
        .cost(load.bytes().value() / target)
        .build();
  }
}
