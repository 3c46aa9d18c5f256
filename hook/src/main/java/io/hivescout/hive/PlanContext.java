package io.hivescout.hive;

import static java.util.Collections.emptyList;
import static java.util.Collections.singletonList;
import static java.util.Objects.requireNonNull;

import io.hivescout.plan.Place;
import io.hivescout.plan.Scan;
import io.hivescout.plan.Sink;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.exec.Task;
import org.apache.hadoop.hive.ql.hooks.ReadEntity;
import org.apache.hadoop.hive.ql.plan.BaseWork;
import org.apache.hadoop.hive.ql.plan.ExprNodeGenericFuncDesc;
import org.apache.hadoop.hive.ql.plan.FileSinkDesc;
import org.apache.hadoop.hive.ql.plan.LoadFileDesc;
import org.apache.hadoop.hive.ql.plan.MapredLocalWork;
import org.apache.hadoop.hive.ql.plan.MoveWork;
import org.apache.hadoop.hive.ql.plan.TezWork;

/** What reading one stage needs to know of the others, and the Hive objects behind the facts. */
final class PlanContext {
  private final HiveConf conf;
  private final InputReader inputs;
  private final Map<String, LoadFileDesc> movesBySource = new HashMap<>();
  private final Map<String, List<Sink>> sinksByPath = new HashMap<>();
  private final List<MapredLocalWork> stagedHashTables = new ArrayList<>();
  private final Map<Scan, ExprNodeGenericFuncDesc> pushedFilters = new HashMap<>();
  private final Map<Place, BaseWork> works = new HashMap<>();
  private final Map<String, TezWork> dags = new HashMap<>();

  PlanContext(TaskGraph graph, HiveConf conf, List<ReadEntity> entities) {
    this.conf = conf;
    this.inputs = new InputReader(conf, entities);
    for (Task<?> task : graph.tasks()) {
      Object work = task.getWork();
      if (work instanceof MoveWork && ((MoveWork) work).getLoadFileWork() != null) {
        LoadFileDesc move = ((MoveWork) work).getLoadFileWork();
        movesBySource.put(key(move.getSourcePath()), move);
      } else if (work instanceof TezWork) {
        dags.put(task.getId(), (TezWork) work);
      }
    }
  }

  /** Scratch paths are not always qualified. */
  static String key(Path path) {
    return path.toUri().getPath();
  }

  HiveConf conf() {
    return conf;
  }

  InputReader inputs() {
    return inputs;
  }

  Optional<LoadFileDesc> moveFrom(String directory) {
    return Optional.ofNullable(movesBySource.get(directory));
  }

  /** Notes every place where a sink's files will be: its own, and each that they are moved to. */
  void add(Sink sink, FileSinkDesc desc) {
    Set<String> paths = new LinkedHashSet<>(singletonList(key(desc.getDirName())));
    String path = sink.directory();
    paths.add(path);
    while (sink.purpose() == Sink.Purpose.INTERMEDIATE && movesBySource.containsKey(path)) {
      path = key(movesBySource.get(path).getTargetDir());
      if (!paths.add(path)) {
        break;
      }
    }
    paths.forEach(each -> sinksByPath.computeIfAbsent(each, p -> new ArrayList<>()).add(sink));
  }

  List<Sink> producers(Path path) {
    return sinksByPath.isEmpty()
        ? emptyList()
        : new ArrayList<>(sinksByPath.getOrDefault(key(path), emptyList()));
  }

  void stageHashTables(MapredLocalWork work) {
    stagedHashTables.add(work);
  }

  /** The local tasks met so far, which build the hash tables of later stages. */
  List<MapredLocalWork> stagedHashTables() {
    return stagedHashTables;
  }

  void pushFilter(Scan scan, ExprNodeGenericFuncDesc filter) {
    pushedFilters.put(scan, filter);
  }

  Optional<ExprNodeGenericFuncDesc> pushedFilter(Scan scan) {
    return Optional.ofNullable(pushedFilters.get(scan));
  }

  void add(Place place, BaseWork work) {
    works.put(place, work);
  }

  BaseWork work(Place place) {
    return requireNonNull(works.get(place));
  }

  Optional<TezWork> dag(Place place) {
    return Optional.ofNullable(dags.get(place.stage()));
  }
}
