package io.hivescout.rules;

import static java.util.Collections.emptyList;
import static java.util.stream.Collectors.toList;

import io.hivescout.forecast.Amount;
import io.hivescout.forecast.Extent;
import io.hivescout.plan.Plan;
import io.hivescout.plan.Scan;
import io.hivescout.plan.Table;
import io.hivescout.sql.OuterJoinFilter;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A WHERE on the side of an outer join that supplies nulls. */
final class OuterJoinFilterRule implements Rule {
  @Override
  public String id() {
    return "outer-join-filter";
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
    List<OuterJoinFilter> filters =
        inspection
            .shape()
            .map(
                shape ->
                    shape.outerJoinFilters(
                        (table, column) -> hasColumn(inspection.plan(), table, column)))
            .orElse(emptyList());
    if (filters.isEmpty()) {
      return Stream.empty();
    }
    Optional<Amount> bytes = inspection.forecast().evidence().total().map(Extent::bytes);
    double target = inspection.targets().mostPerTask();
    if (bytes.filter(read -> !inspection.overloads(read.value(), target)).isPresent()) {
      return Stream.empty();
    }
    boolean certain = bytes.filter(read -> inspection.overloads(read.low(), target)).isPresent();
    double cost = bytes.map(read -> read.value() / target / 2).orElse(1.0);
    return filters.stream()
        .map(filter -> describe(inspection.finding(certain), filter).cost(cost).build());
  }

  /** Tables of one name, from several databases, must agree. */
  private static boolean hasColumn(Plan plan, String name, String column) {
    List<Table> tables =
        Streams.present(plan.ops(Scan.class), Scan::table)
            .filter(table -> table.name().equalsIgnoreCase(name))
            .collect(toList());
    return !tables.isEmpty()
        && tables.stream()
            .allMatch(
                table ->
                    Stream.concat(table.columns().stream(), table.partitionColumns().stream())
                        .anyMatch(each -> each.name().equalsIgnoreCase(column)));
  }

  private static Finding.Builder describe(Finding.Builder finding, OuterJoinFilter filter) {
    String where = "the WHERE on " + filter.alias() + "." + filter.column();
    String join = filter.joinType() + " JOIN";
    if (filter.kind() == OuterJoinFilter.Kind.TOLERATES_NULLS) {
      return finding
          .message(
              where
                  + " cannot be pushed below the "
                  + join
                  + ", so all of "
                  + filter.alias()
                  + " is joined first.")
          .advice(
              Advice.inWords(
                  "If it is only meant to choose rows of "
                      + filter.alias()
                      + ", which gives another result, filter them in a subquery."));
    }
    boolean full = filter.joinType() == OuterJoinFilter.JoinType.FULL;
    return finding
        .message(
            where
                + " drops every row that has no match in "
                + filter.alias()
                + ", which makes the "
                + join
                + (full ? " a one-sided one." : " an inner join."))
        .advice(
            Advice.inWords(
                "If that is meant, write "
                    + (full ? "a LEFT or RIGHT JOIN" : "an inner JOIN")
                    + "; if those rows should stay, filter "
                    + filter.alias()
                    + " in a subquery."));
  }
}
