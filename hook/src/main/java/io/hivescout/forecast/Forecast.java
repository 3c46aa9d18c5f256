package io.hivescout.forecast;

import static java.util.Collections.emptyMap;
import static java.util.Collections.singletonList;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import io.hivescout.forecast.flow.Lean;
import io.hivescout.plan.Input;
import io.hivescout.plan.Job;
import io.hivescout.plan.MapVertex;
import io.hivescout.plan.Place;
import io.hivescout.plan.Plan;
import io.hivescout.plan.ReduceVertex;
import io.hivescout.plan.Sink;
import io.hivescout.plan.Vertex;
import io.hivescout.settings.HiveKey;
import io.hivescout.settings.HiveSettings;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a plan will do under some settings. Each part is worked out when first asked for, so a
 * what-if costs only the steps that it is asked about.
 */
public final class Forecast {
  private final Evidence evidence;
  private final Experience experience;
  private final HiveSettings settings;
  private final Map<Place, Map<String, String>> tuning;
  private final Map<String, Job> jobs = new HashMap<>();
  private final Map<Place, Vertex> vertices = new HashMap<>();
  private final Map<String, List<Sink>> sinks;
  private final Branches branches = new Branches(this);
  private final Map<Place, Intake> intakes = new HashMap<>();
  private final Map<Place, Reading> readings = new HashMap<>();
  private final Map<Place, Count> reducers = new HashMap<>();
  private final Map<String, Output> outputs = new HashMap<>();
  private @Nullable Data data;

  public Forecast(Evidence evidence, HiveSettings settings) {
    this(evidence, Experience.NONE, settings);
  }

  public Forecast(Evidence evidence, Experience experience, HiveSettings settings) {
    this(evidence, experience, settings, emptyMap());
  }

  private Forecast(
      Evidence evidence,
      Experience experience,
      HiveSettings settings,
      Map<Place, Map<String, String>> tuning) {
    this.evidence = evidence;
    this.experience = experience;
    this.settings = settings;
    this.tuning = tuning;
    Plan plan = evidence.plan();
    plan.jobs().forEach(job -> jobs.put(job.stage(), job));
    plan.vertices().forEach(vertex -> vertices.put(vertex.place(), vertex));
    this.sinks =
        plan.ops(Sink.class).collect(groupingBy(Sink::directory, LinkedHashMap::new, toList()));
  }

  /** The forecast after a {@code set} of each entry. */
  public Forecast whatIf(Map<String, String> changes) {
    return new Forecast(evidence, experience, settings.with(changes), tuning);
  }

  /** The forecast if one vertex alone ran with other values. */
  public Forecast whatIf(Vertex vertex, Map<String, String> changes) {
    Map<String, String> merged = new HashMap<>(tuning.getOrDefault(vertex.place(), emptyMap()));
    merged.putAll(changes);
    Map<Place, Map<String, String>> all = new HashMap<>(tuning);
    all.put(vertex.place(), merged);
    return new Forecast(evidence, experience, settings, all);
  }

  public Plan plan() {
    return evidence.plan();
  }

  public Evidence evidence() {
    return evidence;
  }

  public HiveSettings settings() {
    return settings;
  }

  /** The settings that one vertex runs with. */
  public HiveSettings settings(Vertex vertex) {
    return settings
        .with(vertex instanceof MapVertex ? ((MapVertex) vertex).settings() : emptyMap())
        .with(tuning.getOrDefault(vertex.place(), emptyMap()));
  }

  /** Every vertex in running order, then the merge of each target that lasts or has one. */
  public List<Step> steps() {
    return Stream.concat(
            plan().vertices().map(this::step),
            sinks.values().stream()
                .map(group -> group.get(0))
                .filter(
                    sink ->
                        sink.isLasting()
                            || plan().merges().stream()
                                .anyMatch(merge -> merge.directory().equals(sink.directory())))
                .map(sink -> output(sink).merge()))
        .collect(toList());
  }

  public Step step(Vertex vertex) {
    Job job = job(vertex.place());
    boolean first =
        job.gate() != Job.Gate.SKEW
            && job.vertices().stream()
                .filter(MapVertex.class::isInstance)
                .allMatch(v -> ((MapVertex) v).inputs().stream().noneMatch(Input::isPending));
    Step.Role role = vertex instanceof MapVertex ? Step.Role.MAP : Step.Role.REDUCE;
    return Step.of(
        vertex.place(), role, branches.runs(job), tasks(vertex), first, singletonList(job.stage()));
  }

  /** The vertices of a kind that are expected to run. */
  public <T extends Vertex> Stream<T> expected(Class<T> kind) {
    return plan().jobs().stream()
        .filter(job -> branches.runs(job, Lean.LIKELY))
        .flatMap(job -> job.vertices().stream())
        .filter(kind::isInstance)
        .map(kind::cast);
  }

  public Count tasks(Vertex vertex) {
    return vertex instanceof MapVertex
        ? reading((MapVertex) vertex).tasks()
        : once(
            reducers, vertex.place(), () -> new Reducers(this, (ReduceVertex) vertex).forecast());
  }

  public Reading reading(MapVertex vertex) {
    return once(readings, vertex.place(), () -> new Mappers(this, vertex).forecast());
  }

  public Intake intake(MapVertex vertex) {
    return once(intakes, vertex.place(), () -> Intake.of(this, vertex));
  }

  /** What is written to each table and directory. */
  public List<Output> outputs() {
    return sinks.values().stream()
        .map(group -> group.get(0))
        .filter(Sink::isLasting)
        .map(this::output)
        .collect(toList());
  }

  /** What a sink writes, together with all that share its directory. */
  public Output output(Sink sink) {
    List<Sink> group = requireNonNull(sinks.get(sink.directory()));
    return once(
        outputs, sink.directory(), () -> new Merges(this, new Writing(this, group)).forecast());
  }

  public Data data() {
    if (data == null) {
      data = new Data(this);
    }
    return data;
  }

  public Job job(Place place) {
    return requireNonNull(jobs.get(place.stage()));
  }

  /** Empty for the work that builds a map join's hash tables outside the job. */
  public Optional<Vertex> vertex(Place place) {
    return Optional.ofNullable(vertices.get(place));
  }

  public Experience experience() {
    return experience;
  }

  Branches branches() {
    return branches;
  }

  boolean isTuned(Vertex vertex) {
    return tuning.containsKey(vertex.place());
  }

  /** Whether Hive is sure to measure a vertex's input, as it does to estimate reducers. */
  boolean summarises(MapVertex vertex) {
    return job(vertex.place()).vertices().stream()
        .filter(ReduceVertex.class::isInstance)
        .anyMatch(
            reducer ->
                ((ReduceVertex) reducer).sizing() == ReduceVertex.Sizing.FREE
                    && settings(reducer).number(HiveKey.REDUCES) <= 0);
  }

  /** Not {@code computeIfAbsent}, as working out one entry adds others. */
  private static <K, V> V once(Map<K, V> known, K key, Supplier<V> work) {
    V value = known.get(key);
    if (value == null) {
      value = work.get();
      known.put(key, value);
    }
    return value;
  }
}
