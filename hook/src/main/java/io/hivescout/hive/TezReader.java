package io.hivescout.hive;

import static java.util.Arrays.asList;
import static java.util.Collections.emptyList;
import static java.util.Collections.singletonList;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import io.hivescout.plan.Engine;
import io.hivescout.plan.MapVertex;
import io.hivescout.plan.Op;
import io.hivescout.plan.Place;
import io.hivescout.plan.ReduceVertex;
import io.hivescout.plan.Shuffle;
import io.hivescout.settings.HiveKey;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.hadoop.hive.ql.plan.BaseWork;
import org.apache.hadoop.hive.ql.plan.CommonMergeJoinDesc;
import org.apache.hadoop.hive.ql.plan.MapJoinDesc;
import org.apache.hadoop.hive.ql.plan.MapWork;
import org.apache.hadoop.hive.ql.plan.MergeJoinWork;
import org.apache.hadoop.hive.ql.plan.ReduceWork;
import org.apache.hadoop.hive.ql.plan.TezEdgeProperty;
import org.apache.hadoop.hive.ql.plan.TezWork;
import org.apache.hadoop.hive.ql.plan.UnionWork;

/** Reads a Tez DAG, each vertex after those that feed it. */
final class TezReader {
  /** Despite its name, CUSTOM_SIMPLE_EDGE is an ordinary shuffle that is not sorted. */
  private static final List<String> PLAIN_EDGES =
      asList("SIMPLE_EDGE", "CUSTOM_SIMPLE_EDGE", "BROADCAST_EDGE");

  private final TezWork dag;
  private final StageReader stage;
  private final Set<BaseWork> visited = Collections.newSetFromMap(new IdentityHashMap<>());
  private final boolean runsWithoutInput;

  TezReader(TezWork dag, StageReader stage) {
    this.dag = dag;
    this.stage = stage;
    // One conf serves the whole DAG.
    this.runsWithoutInput =
        dag.getAllWork().stream()
            .anyMatch(
                work -> work instanceof MapWork && StageReader.runsWithoutInput((MapWork) work));
  }

  void read() {
    dag.getAllWork().forEach(this::read);
  }

  private void read(BaseWork work) {
    if (work instanceof UnionWork || !visited.add(work)) {
      return;
    }
    Edges edges = new Edges(work);
    BaseWork main = work instanceof MergeJoinWork ? ((MergeJoinWork) work).getMainWork() : work;
    if (main instanceof MapWork) {
      MapVertex.BucketRouting routing =
          work instanceof MergeJoinWork
              ? MapVertex.BucketRouting.SORT_MERGE_JOIN
              : edges.has("CUSTOM_EDGE")
                  ? MapVertex.BucketRouting.MAP_JOIN
                  : MapVertex.BucketRouting.NONE;
      stage
          .vertices()
          .add(
              stage
                  .readMap((MapWork) main, work.getName(), Engine.TEZ, edges)
                  .runsWithoutInput(runsWithoutInput)
                  .bucketRouting(routing)
                  .build());
    } else {
      stage.vertices().add(reducer(work, (ReduceWork) main, edges));
    }
  }

  private ReduceVertex reducer(BaseWork work, ReduceWork main, Edges edges) {
    List<Op> ops = stage.readReducer(main, work.getName(), edges);
    List<Shuffle> shuffles = edges.shuffled();
    ReduceVertex.Builder vertex =
        ReduceVertex.builder().place(stage.place(work.getName())).ops(ops).shuffles(shuffles);
    int tasks =
        main.isAutoReduceParallelism() ? main.getMaxReduceTasks() : main.getNumReduceTasks();
    if (tasks >= 0) {
      vertex.compiledTasks(tasks);
    }
    edges.properties.values().stream()
        .filter(TezEdgeProperty::isAutoReduce)
        .mapToInt(TezEdgeProperty::getMinReducer)
        .min()
        .ifPresent(vertex::shrinksTo);
    edges
        .sender("ONE_TO_ONE_EDGE")
        .ifPresent(sender -> vertex.follows(stage.place(sender.getName())));
    boolean feedsOneToOne =
        dag.getChildren(work).stream()
            .anyMatch(child -> type(dag.getEdgeProperty(work, child)).equals("ONE_TO_ONE_EDGE"));
    return vertex
        .hasCustomEdges(
            !edges.merged.isEmpty()
                || feedsOneToOne
                || !edges.properties.values().stream()
                    .map(TezReader::type)
                    .allMatch(PLAIN_EDGES::contains))
        .sizing(sizing(tasks, shuffles, ops, edges))
        .build();
  }

  private ReduceVertex.Sizing sizing(int tasks, List<Shuffle> shuffles, List<Op> ops, Edges edges) {
    if (edges.has("ONE_TO_ONE_EDGE")) {
      return ReduceVertex.Sizing.ONE_TO_ONE;
    }
    if (edges.has("XPROD_EDGE")) {
      return ReduceVertex.Sizing.CARTESIAN_PRODUCT;
    }
    ReduceVertex.Sizing fixed = StageReader.fixedBy(shuffles, ops);
    boolean estimated =
        !shuffles.isEmpty()
            && shuffles.stream()
                .allMatch(
                    shuffle -> requireNonNull(stage.shuffles().get(shuffle)).isAutoParallel());
    boolean setByUser =
        tasks == stage.context().conf().getInt(HiveKey.REDUCES.key(), -1)
            && (fixed == ReduceVertex.Sizing.PLAN
                || (tasks > 1 && fixed != ReduceVertex.Sizing.BUCKETS));
    return tasks >= 0 && (estimated || setByUser) ? ReduceVertex.Sizing.FREE : fixed;
  }

  /** By name, as not every release has every constant. */
  private static String type(TezEdgeProperty edge) {
    return edge.getEdgeType().name();
  }

  /** The edges into one vertex. A union stands for each of its members. */
  private final class Edges implements Feeds {
    private final BaseWork target;
    private final Map<BaseWork, TezEdgeProperty> properties = new LinkedHashMap<>();
    private final Map<BaseWork, List<Shuffle>> sent = new LinkedHashMap<>();
    private final List<BaseWork> merged;

    Edges(BaseWork target) {
      this.target = target;
      this.merged =
          target instanceof MergeJoinWork
              ? ((MergeJoinWork) target).getBaseWorkList()
              : emptyList();
      Set<String> names =
          Stream.concat(Stream.of(target), merged.stream()).map(BaseWork::getName).collect(toSet());
      for (BaseWork parent : dag.getParents(target)) {
        TezEdgeProperty edge = dag.getEdgeProperty(parent, target);
        if (type(edge).equals("CONTAINS")) {
          continue;
        }
        List<BaseWork> senders = members(parent);
        senders.forEach(TezReader.this::read);
        Set<Place> places =
            senders.stream().map(sender -> stage.place(sender.getName())).collect(toSet());
        properties.put(parent, edge);
        sent.put(
            parent,
            stage.shuffles().entrySet().stream()
                .filter(
                    shuffle ->
                        places.contains(shuffle.getKey().place())
                            && names.contains(shuffle.getValue().getOutputName()))
                .map(Map.Entry::getKey)
                .collect(toList()));
      }
    }

    private List<BaseWork> members(BaseWork parent) {
      return parent instanceof UnionWork
          ? dag.getChildren(parent).stream()
              .filter(child -> type(dag.getEdgeProperty(parent, child)).equals("CONTAINS"))
              .collect(toList())
          : singletonList(parent);
    }

    boolean has(String edgeType) {
      return sender(edgeType).isPresent();
    }

    Optional<BaseWork> sender(String edgeType) {
      return properties.entrySet().stream()
          .filter(edge -> type(edge.getValue()).equals(edgeType))
          .map(Map.Entry::getKey)
          .findFirst();
    }

    List<Shuffle> shuffled() {
      return sent.entrySet().stream()
          .filter(
              edge -> !type(requireNonNull(properties.get(edge.getKey()))).equals("BROADCAST_EDGE"))
          .flatMap(edge -> edge.getValue().stream())
          .collect(toList());
    }

    @Override
    public Map<Integer, List<Op>> shuffles() {
      return stage.byTag(shuffled());
    }

    @Override
    public List<Op> sideInput(MapJoinDesc join, int position) {
      if (position == join.getPosBigTable()) {
        return emptyList();
      }
      if (join instanceof CommonMergeJoinDesc) {
        return merged.stream()
            .filter(work -> work.getTag() == position && work instanceof MapWork)
            .map(work -> lastOf((MapWork) work))
            .collect(toList());
      }
      String sender = join.getParentToInput().get(position);
      return sent.entrySet().stream()
          .filter(
              edge ->
                  Stream.concat(Stream.of(edge.getKey()), members(edge.getKey()).stream())
                      .anyMatch(work -> work.getName().equals(sender)))
          .<Op>flatMap(edge -> edge.getValue().stream())
          .collect(toList());
    }

    /** The other tables of a sort-merge join are read inside the join's own tasks. */
    private Op lastOf(MapWork work) {
      List<Op> ops =
          stage
              .readMap(work, target.getName() + "/" + work.getName(), Engine.TEZ, this)
              .build()
              .ops();
      return ops.get(ops.size() - 1);
    }
  }
}
