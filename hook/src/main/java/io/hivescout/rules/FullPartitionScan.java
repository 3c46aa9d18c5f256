package io.hivescout.rules;

import static java.util.stream.Collectors.joining;

import io.hivescout.forecast.Evidence;
import io.hivescout.forecast.Extent;
import io.hivescout.plan.Column;
import io.hivescout.plan.Limit;
import io.hivescout.plan.MapVertex;
import io.hivescout.plan.Scan;
import io.hivescout.plan.Table;
import io.hivescout.text.Text;
import java.util.Optional;
import java.util.stream.Stream;

/** A large partitioned table of which no partition is pruned. */
final class FullPartitionScan implements Rule {
  private static final int FEWEST_PARTITIONS = 4;

  @Override
  public String id() {
    return "full-partition-scan";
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
            .expected(MapVertex.class)
            .filter(vertex -> !vertex.has(Limit.class))
            .flatMap(vertex -> vertex.scans().values().stream())
            .filter(
                scan -> scan.paths().size() >= FEWEST_PARTITIONS && Scans.readsAllItsPaths(scan)),
        scan ->
            scan.table()
                .filter(table -> !table.partitionColumns().isEmpty())
                .flatMap(table -> judge(inspection, scan, table)));
  }

  private static Optional<Finding> judge(Inspection inspection, Scan scan, Table table) {
    Evidence evidence = inspection.forecast().evidence();
    double target = inspection.targets().mostPerSplit();
    return evidence
        .extent(scan)
        .map(Extent::bytes)
        .filter(bytes -> inspection.overloads(bytes.value(), target))
        .filter(bytes -> evidence.readsEveryPartition(scan))
        .map(
            bytes ->
                inspection
                    .finding(inspection.overloads(bytes.low(), target))
                    .stage(scan.place().stage())
                    .message(
                        "all "
                            + Text.count(scan.paths().size(), "partition")
                            + " of "
                            + table.fullName()
                            + " are read, "
                            + Text.bytes(bytes.value())
                            + ".")
                    .advice(
                        Advice.inWords(
                            "Unless you need them all, compare "
                                + table.partitionColumns().stream()
                                    .map(Column::name)
                                    .collect(joining(" or "))
                                + " with constants in the WHERE clause."))
                    .cost(bytes.value() / target / 2)
                    .build());
  }
}
