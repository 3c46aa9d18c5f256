package io.hivescout.history;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.hivescout.forecast.Amount;
import io.hivescout.forecast.Count;
import io.hivescout.forecast.Forecast;
import io.hivescout.plan.Engine;
import io.hivescout.plan.Job;
import io.hivescout.plan.MapVertex;
import io.hivescout.plan.Place;
import io.hivescout.plan.Plan;
import io.hivescout.plan.ReduceVertex;
import io.hivescout.plan.Shuffle;
import io.hivescout.plan.Sink;
import io.hivescout.plan.Vertex;
import io.hivescout.settings.HiveKey;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What to look for once a statement has run. It holds names and numbers alone, so that neither the
 * plan nor the listings stay in memory while the job runs.
 */
public final class Watch {
  private final List<Target> targets = new ArrayList<>();
  private final List<Edge> edges = new ArrayList<>();
  private final List<Lesson> lessons = new ArrayList<>();
  private final Set<String> mergeStages = new HashSet<>();

  public Watch(Forecast forecast) {
    Plan plan = forecast.plan();
    Points points = new Points(plan, forecast.evidence());
    plan.merges().forEach(merge -> mergeStages.addAll(merge.stages()));
    plan.ops(Sink.class)
        .filter(
            sink ->
                sink.purpose() != Sink.Purpose.RESULT
                    && sink.purpose() != Sink.Purpose.LOCAL_DIRECTORY)
        .collect(groupingBy(Sink::directory, LinkedHashMap::new, toList()))
        .values()
        .forEach(
            sinks ->
                targets.add(
                    new Target(
                        forecast.output(sinks.get(0)),
                        sinks.stream().map(Sink::place).collect(toList()),
                        points.of(sinks.get(0)))));
    boolean weighed = plan.engine() == Engine.TEZ && plan.ops(Shuffle.class).count() > 1;
    Map<Shuffle, Edge> byShuffle = new HashMap<>();
    plan.ops(Shuffle.class)
        .forEach(
            shuffle ->
                edges.add(byShuffle.computeIfAbsent(shuffle, s -> new Edge(s, forecast, weighed))));
    for (Job job : plan.jobs()) {
      for (Vertex vertex : job.vertices()) {
        if (vertex instanceof ReduceVertex) {
          List<Edge> incoming =
              ((ReduceVertex) vertex).shuffles().stream().map(byShuffle::get).collect(toList());
          points
              .of((ReduceVertex) vertex)
              .ifPresent(point -> watchShuffle(vertex.place(), incoming, point));
        }
      }
      job.choice()
          .filter(choice -> choice.shuffleStage().equals(job.stage()))
          .ifPresent(
              choice ->
                  points
                      .of(choice)
                      .ifPresent(
                          point ->
                              watchChoice(
                                  choice.shuffleStage(),
                                  new HashSet<>(choice.bigAliasesByStage().keySet()),
                                  point)));
    }
    forecast
        .expected(MapVertex.class)
        .filter(
            vertex ->
                forecast.reading(vertex).assumedSlots().isPresent()
                    && forecast.intake(vertex).isFirst())
        .max(Comparator.comparingLong(vertex -> forecast.tasks(vertex).high()))
        .ifPresent(
            vertex ->
                watchSlots(
                    vertex.place(),
                    forecast.reading(vertex).tasks(),
                    forecast.reading(vertex).assumedSlots().getAsLong(),
                    forecast.settings().fraction(HiveKey.TEZ_WAVES)));
  }

  public List<Target> targets() {
    return targets;
  }

  public boolean isMerge(String stage) {
    return mergeStages.contains(stage);
  }

  /**
   * What the counters of a successful run teach.
   *
   * @param started the stages that were started, those that failed included
   */
  public List<Observation> observe(Map<Place, Measured> ran, Set<String> started) {
    return lessons.stream().flatMap(lesson -> lesson.learn(ran, started)).collect(toList());
  }

  /** Counters give a stage's shuffled bytes as one sum, which is shared out by the rows sent. */
  private void watchShuffle(Place place, List<Edge> incoming, Point point) {
    lessons.add(
        (ran, started) -> {
          Measured receiver = ran.get(place);
          if (receiver == null) {
            return Stream.empty();
          }
          List<Edge> all =
              edges.stream()
                  .filter(edge -> edge.sender.stage().equals(place.stage()))
                  .collect(toList());
          double share =
              all.size() == incoming.size() ? 1 : weight(incoming, ran) / weight(all, ran);
          double senders =
              incoming.stream()
                  .mapToDouble(edge -> metric(ran, edge.sender, Measured.Metric.TASKS))
                  .sum();
          double tasks = Double.isNaN(senders) ? 0 : senders;
          return Stream.of(
                  point.observe(
                      Figure.SHUFFLED,
                      metric(ran, place, Measured.Metric.STAGE_BYTES_SENT) * share,
                      tasks),
                  point.observe(Figure.GROUPS, metric(ran, place, Measured.Metric.GROUPS), tasks))
              .filter(observation -> !Float.isNaN(observation.value()));
        });
  }

  private double weight(List<Edge> some, Map<Place, Measured> ran) {
    double weight = 0;
    for (Edge edge : some) {
      double rowsOfSender =
          edges.stream()
              .filter(other -> other.sender.equals(edge.sender))
              .mapToDouble(other -> other.rows)
              .sum();
      weight += metric(ran, edge.sender, Measured.Metric.ROWS_SENT) * edge.bytes / rowsOfSender;
    }
    return weight;
  }

  /** Which branch Hive picks follows from the sizes. That a map join failed does not. */
  private void watchChoice(String shuffleStage, Set<String> mapJoinStages, Point point) {
    lessons.add(
        (ran, started) -> {
          boolean tried = mapJoinStages.stream().anyMatch(started::contains);
          return tried
              ? Stream.of(
                  point.observe(Figure.FELL_BACK, started.contains(shuffleStage) ? 1 : 0, 0))
              : Stream.empty();
        });
  }

  /** The slots that were assumed, corrected by how far the count was off. */
  private void watchSlots(Place place, Count expected, long slots, float waves) {
    boolean wasClamped = expected.value() == expected.low() || expected.value() == expected.high();
    lessons.add(
        (ran, started) -> {
          double tasks = metric(ran, place, Measured.Metric.TASKS);
          double seen =
              tasks == expected.value()
                  ? slots
                  : wasClamped ? tasks / waves : slots * tasks / expected.value();
          return tasks > 0
              ? Stream.of(Observation.of(Figure.SLOTS.at(""), Math.max(1, seen), 0, tasks))
              : Stream.empty();
        });
  }

  private static double metric(Map<Place, Measured> ran, Place place, Measured.Metric metric) {
    return Optional.ofNullable(ran.get(place))
        .flatMap(step -> step.get(metric))
        .map(Long::doubleValue)
        .orElse(Double.NaN);
  }

  private interface Lesson {
    Stream<Observation> learn(Map<Place, Measured> ran, Set<String> started);
  }

  /** A shuffle, with the estimates by which it is weighed against the others of its DAG. */
  private static final class Edge {
    private final Place sender;
    private final double rows;
    private final double bytes;

    Edge(Shuffle shuffle, Forecast forecast, boolean needsWeight) {
      sender = shuffle.place();
      rows =
          needsWeight
              ? Math.max(1, forecast.data().rows(shuffle).map(Amount::value).orElse(1.0))
              : 1;
      bytes =
          needsWeight
              ? Math.max(rows, forecast.data().bytes(shuffle).map(Amount::value).orElse(1.0))
              : 1;
    }
  }
}
