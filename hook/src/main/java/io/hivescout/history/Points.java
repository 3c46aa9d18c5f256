package io.hivescout.history;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import io.hivescout.forecast.Evidence;
import io.hivescout.plan.Aggregate;
import io.hivescout.plan.Column;
import io.hivescout.plan.Expr;
import io.hivescout.plan.Job;
import io.hivescout.plan.Join;
import io.hivescout.plan.JoinChoice;
import io.hivescout.plan.Limit;
import io.hivescout.plan.Op;
import io.hivescout.plan.Place;
import io.hivescout.plan.Plan;
import io.hivescout.plan.ReduceVertex;
import io.hivescout.plan.Scan;
import io.hivescout.plan.Shuffle;
import io.hivescout.plan.Sink;
import io.hivescout.plan.Table;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Names the points of a plan by what flows through them, never by stage number, so that a point is
 * found again when other settings give the same statement another plan.
 */
final class Points {
  private final Evidence evidence;
  private final Map<Op, Upstream> upstreams = new HashMap<>();
  private final Map<String, Point> byDirectory = new HashMap<>();
  private final Map<Place, Point> byReducer = new HashMap<>();
  private final Map<String, Integer> uses = new HashMap<>();

  Points(Plan plan, Evidence evidence) {
    this.evidence = evidence;
    Set<String> alternatives = new HashSet<>();
    plan.jobs().stream()
        .filter(job -> job.gate() == Job.Gate.SKEW)
        .forEach(job -> alternatives.add(job.stage()));
    plan.ops(Sink.class)
        .filter(sink -> !alternatives.contains(sink.place().stage()))
        .collect(groupingBy(Sink::directory, LinkedHashMap::new, toList()))
        .forEach(
            (directory, sinks) -> {
              Sink sink = sinks.get(0);
              String what =
                  sink.isLasting()
                      ? sink.target()
                      : types(sink.columns().stream().map(Column::type));
              byDirectory.put(directory, point("write " + what, sinks));
            });
    plan.vertices()
        .filter(ReduceVertex.class::isInstance)
        .map(ReduceVertex.class::cast)
        .forEach(
            vertex -> {
              String keys =
                  vertex.shuffles().stream()
                      .map(shuffle -> types(shuffle.keys().stream().map(Expr::type)))
                      .sorted()
                      .collect(joining(" "));
              byReducer.put(vertex.place(), point("shuffle " + keys, vertex.shuffles()));
            });
  }

  Optional<Point> of(Sink sink) {
    return Optional.ofNullable(byDirectory.get(sink.directory())).filter(Point::isSized);
  }

  Optional<Point> of(ReduceVertex vertex) {
    return Optional.ofNullable(byReducer.get(vertex.place())).filter(Point::isSized);
  }

  /** A join that Hive decides at run time is known by its shuffle alternative. */
  Optional<Point> of(JoinChoice choice) {
    return Optional.ofNullable(byReducer.get(Place.of(choice.shuffleStage(), "reduce")));
  }

  /** Types without their lengths, which follow the literals. */
  private static String types(Stream<String> types) {
    return types
        .map(type -> type.indexOf('(') < 0 ? type : type.substring(0, type.indexOf('(')))
        .sorted()
        .collect(joining(","));
  }

  private Point point(String what, List<? extends Op> ops) {
    Upstream upstream = join(ops);
    String name =
        what
            + " from "
            + upstream.scans.keySet()
            + " after "
            + upstream.aggregates
            + (upstream.perTask ? " in part" : "");
    double input =
        upstream.scans.values().stream()
            .mapToDouble(
                scan ->
                    evidence.extent(scan).map(extent -> extent.bytes().value()).orElse(Double.NaN))
            .sum();
    return new Point(
        name + " #" + uses.merge(name, 1, Integer::sum), input, upstream.bounded, upstream.perTask);
  }

  private Upstream upstream(Op op) {
    Upstream known = upstreams.get(op);
    if (known != null) {
      return known;
    }
    Upstream upstream = join(op.inputs());
    if (op instanceof Scan && op.inputs().isEmpty()) {
      Scan scan = (Scan) op;
      // The name of a temporary table, such as that behind VALUES, differs on each run.
      upstream.scans.put(
          scan.table().filter(table -> !table.temporary()).map(Table::fullName).orElse("")
              + scan.columns().size(),
          scan);
    } else if (op instanceof Aggregate) {
      upstream.bounded = true;
      upstream.perTask = ((Aggregate) op).partial();
      upstream.aggregates += upstream.perTask ? 0 : 1;
    } else if (op instanceof Limit
        || (op instanceof Shuffle && ((Shuffle) op).topN().isPresent())) {
      upstream.bounded = true;
    } else if (op instanceof Join || op instanceof Scan) {
      upstream.perTask = false;
    }
    upstreams.put(op, upstream);
    return upstream;
  }

  private Upstream join(List<? extends Op> ops) {
    Upstream joined = new Upstream();
    joined.bounded = !ops.isEmpty();
    for (Op op : ops) {
      Upstream upstream = upstream(op);
      upstream.scans.forEach(joined.scans::putIfAbsent);
      joined.aggregates = Math.max(joined.aggregates, upstream.aggregates);
      joined.bounded &= upstream.bounded;
      joined.perTask |= upstream.perTask;
    }
    return joined;
  }

  private static final class Upstream {
    private final Map<String, Scan> scans = new TreeMap<>();
    private int aggregates;
    private boolean bounded;
    private boolean perTask;
  }
}
