package io.hivescout.rules;

import static java.util.Collections.emptyList;
import static java.util.stream.Collectors.toList;

import io.hivescout.forecast.Amount;
import io.hivescout.forecast.Extent;
import io.hivescout.forecast.Forecast;
import io.hivescout.plan.Hashes;
import io.hivescout.plan.MapVertex;
import io.hivescout.plan.Scan;
import io.hivescout.plan.Table;
import io.hivescout.settings.HiveKey;
import io.hivescout.sql.RepeatedCte;
import io.hivescout.sql.Shape;
import io.hivescout.text.Text;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** A WITH clause with a join or an aggregate, which Hive computes anew for each use. */
final class RepeatedCteRule implements Rule {
  @Override
  public String id() {
    return "repeated-cte";
  }

  @Override
  public String threshold() {
    return "1";
  }

  @Override
  public boolean revealsSize() {
    return false;
  }

  @Override
  public Stream<Finding> check(Inspection inspection) {
    List<RepeatedCte> all = inspection.shape().map(Shape::repeatedCtes).orElse(emptyList());
    if (all.isEmpty()) {
      return Stream.empty();
    }
    List<Scan> repeats = repeatedScans(inspection.forecast());
    List<Extent> extents =
        Streams.present(repeats.stream(), inspection.forecast().evidence()::extent)
            .collect(toList());
    boolean measured = extents.size() == repeats.size();
    Amount bytes = extents.stream().map(Extent::bytes).reduce(Amount.of(0), Amount::plus);
    double target = inspection.targets().mostPerTask();
    if (measured && !inspection.overloads(bytes.value(), target)) {
      return Stream.empty();
    }
    return all.stream()
        .filter(cte -> (cte.hasJoin() || cte.hasAggregate()) && !isMaterialised(inspection, cte))
        .map(
            cte ->
                inspection
                    .finding(inspection.overloads(bytes.low(), target))
                    .message(
                        "WITH "
                            + cte.name()
                            + " holds "
                            + (cte.hasJoin() ? "a join" : "an aggregate")
                            + " and is computed "
                            + cte.computations()
                            + " times"
                            + (measured
                                ? "; the statement reads " + Text.bytes(bytes.value()) + " again."
                                : "."))
                    .advice(advice(inspection, cte, all))
                    .cost(Math.max(1, bytes.value() / target))
                    .build());
  }

  /** Each scan of a table but the first. There are none where Tez has shared the work. */
  private static List<Scan> repeatedScans(Forecast forecast) {
    Set<Table> seen = new HashSet<>();
    return forecast
        .expected(MapVertex.class)
        .map(vertex -> forecast.job(vertex.place()))
        .distinct()
        .flatMap(job -> job.ops().stream())
        .filter(Scan.class::isInstance)
        .map(Scan.class::cast)
        .filter(scan -> scan.table().isPresent() && !seen.add(scan.table().get()))
        .collect(toList());
  }

  private static boolean isMaterialised(Inspection inspection, RepeatedCte cte) {
    long threshold = inspection.hive().number(HiveKey.CTE_THRESHOLD);
    return threshold >= 0 && references(inspection, cte) >= threshold && !isExempt(inspection, cte);
  }

  private static boolean isExempt(Inspection inspection, RepeatedCte cte) {
    return inspection.plan().release().major() >= 4
        && inspection.hive().flag(HiveKey.CTE_AGGREGATES_ONLY)
        && !cte.isFullyAggregated();
  }

  private static int references(Inspection inspection, RepeatedCte cte) {
    return inspection.plan().release().major() >= 4
        ? cte.references()
        : cte.referencesBeforeHive4();
  }

  /** The setting reaches every repeated clause, and one run of a random one is not like two. */
  private static Advice advice(Inspection inspection, RepeatedCte cte, List<RepeatedCte> all) {
    int references = references(inspection, cte);
    Fix fix = Fix.of(Fix.Reach.PLAN, inspection.hive()).set(HiveKey.CTE_THRESHOLD, references);
    // Hive 4 needs a materialised clause's statistics, which MapReduce does not work out.
    boolean compiles = inspection.isOnTez() || inspection.plan().release().major() < 4;
    boolean safe =
        compiles
            && references > 1
            && Hashes.allowMaterialising(inspection.plan())
            && all.stream().noneMatch(any -> any.isNonDeterministic() || any.hasLimit());
    return (isExempt(inspection, cte) ? fix.set(HiveKey.CTE_AGGREGATES_ONLY, false) : fix)
        .ifItSuits(inspection.forecast(), "computed once")
        .filter(advice -> safe)
        .orElseGet(
            () ->
                Advice.inWords(
                    "If every use should see the same rows, put them in a temporary table first."));
  }
}
