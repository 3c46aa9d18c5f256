package io.hivescout.forecast;

import static java.util.Arrays.asList;
import static java.util.Collections.singletonList;

import io.hivescout.forecast.flow.Lean;
import io.hivescout.forecast.split.Method;
import io.hivescout.forecast.split.Situation;
import io.hivescout.forecast.split.Splitter;
import io.hivescout.forecast.split.Splitting;
import io.hivescout.plan.Engine;
import io.hivescout.plan.MapVertex;
import io.hivescout.settings.HiveKey;
import io.hivescout.settings.HiveSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** Forecasts the tasks of a vertex that reads files. */
final class Mappers {
  private static final String LATE = "scout.budget left no time to cut every file";

  private final Forecast forecast;
  private final MapVertex vertex;
  private final HiveSettings settings;
  private final Evidence evidence;
  private final Engine engine;

  Mappers(Forecast forecast, MapVertex vertex) {
    this.forecast = forecast;
    this.vertex = vertex;
    this.evidence = forecast.evidence();
    this.engine = forecast.plan().engine();
    HiveSettings own = forecast.settings(vertex);
    // Hadoop's local runner asks for one split, whatever the setting says.
    this.settings = engine == Engine.MR && runsLocally(own) ? own.with(HiveKey.MAPS, 1) : own;
  }

  /** Mirrors {@code MapRedTask.isEligibleForLocalMode}. */
  private boolean runsLocally(HiveSettings own) {
    if (own.text(HiveKey.FRAMEWORK).equals("local") || !own.flag(HiveKey.AUTO_LOCAL)) {
      return own.text(HiveKey.FRAMEWORK).equals("local");
    }
    Intake intake = forecast.intake(vertex);
    return intake.bytes().value() <= own.number(HiveKey.AUTO_LOCAL_BYTES)
        && intake.files() <= own.number(HiveKey.AUTO_LOCAL_FILES)
        && forecast.job(vertex.place()).vertices().stream()
            .skip(1)
            .allMatch(reducer -> forecast.tasks(reducer).value() <= 1);
  }

  Reading forecast() {
    Optional<Method> method = Method.of(engine, settings);
    Intake intake = forecast.intake(vertex);
    if (!intake.isKnown()) {
      return Reading.unknown(intake.caveat(), method);
    }
    Sources sources = new Sources(forecast, vertex, Lean.LIKELY);
    if (sources.isThinned() && sources.bytes() == 0) {
      return Reading.unknown(LATE, method);
    }
    Splitting likely = split(sources, intake, Lean.LIKELY);
    if (likely.refusal().isPresent()) {
      return Reading.unknown(likely.refusal().get(), method);
    }
    List<Splitting> all = new ArrayList<>(singletonList(likely));
    boolean thinned = sources.isThinned();
    boolean slotsVary = engine == Engine.TEZ && !evidence.cluster().areSlotsKnown(settings);
    if (sources.leans() || slotsVary || likely.isPlacementSupposed()) {
      for (Lean lean : asList(Lean.LOW, Lean.HIGH)) {
        Sources leaning = sources.leans() ? new Sources(forecast, vertex, lean) : sources;
        thinned |= leaning.isThinned();
        all.add(split(leaning, intake, lean));
      }
    }
    boolean standInMatters =
        sources.hasPlacedStandIn()
            && method.equals(Optional.of(Method.COMBINE))
            && likely.files().size() > 1;
    Count tasks = thinned ? hurried(all) : count(all, intake, standInMatters);
    return Reading.of(
        tasks,
        method,
        likely,
        slotsVary && tasks.low() < tasks.high()
            ? OptionalLong.of(slots(Lean.LIKELY))
            : OptionalLong.empty());
  }

  private static Amount span(List<Splitting> all) {
    return Amount.of(
        (double) all.get(0).tasks(),
        (double) all.stream().mapToLong(Splitting::fewestTasks).min().orElse(0),
        (double) all.stream().mapToLong(Splitting::mostTasks).max().orElse(0));
  }

  private static Count hurried(List<Splitting> all) {
    Amount span = span(all);
    return Count.of(
        Amount.of(span.value(), Math.floor(span.low() / 2), span.high() * 2), Basis.ESTIMATE, LATE);
  }

  private Count count(List<Splitting> all, Intake intake, boolean standInMatters) {
    Splitting likely = all.get(0);
    boolean agree =
        all.stream()
            .allMatch(
                other ->
                    other.isCertain()
                        && other.tasks() == likely.tasks()
                        && (other.rawSplits() == likely.rawSplits() || other.tasks() == 1));
    if (agree && intake.basis() == Basis.EXACT && !standInMatters) {
      return Count.exact(likely.tasks(), likely.why());
    }
    Amount span = span(all);
    double low = span.low();
    double high = span.high();
    if (standInMatters) {
      low = Math.max(1, low - 1);
      high++;
    }
    if (intake.isSampled()) {
      Amount bytes = intake.bytes();
      low = Math.floor(low * bytes.low() / Math.max(1, bytes.value()));
      high = Math.ceil(high * bytes.high() / Math.max(1, bytes.value()));
    }
    String caveat =
        intake.basis() != Basis.EXACT
            ? intake.caveat()
            : !likely.isCertain()
                ? ""
                : engine == Engine.TEZ
                    ? "depends on free slots"
                    : "Hive adds a file for each empty directory";
    return Count.of(
        Amount.of((double) likely.tasks(), low, high),
        intake.basis() == Basis.HISTORY ? Basis.HISTORY : Basis.ESTIMATE,
        caveat.isEmpty() ? likely.why() : intake.isFirst() ? likely.why() + "; " + caveat : caveat);
  }

  private long slots(Lean lean) {
    return evidence.cluster().slots(settings, forecast.experience(), lean);
  }

  private Splitting split(Sources sources, Intake intake, Lean lean) {

    return Splitter.split(
        Situation.builder()
            .release(forecast.plan().release())
            .engine(engine)
            .vertex(vertex)
            .settings(settings)
            .sources(sources.list())
            .scale(
                intake.isSampled() || sources.isThinned()
                    ? Math.max(1, intake.bytes().value() / (double) Math.max(1, sources.bytes()))
                    : 1)
            .slots(engine == Engine.TEZ ? slots(lean) : 0)
            .areSlotsKnown(evidence.cluster().areSlotsKnown(settings))
            .storage(evidence.storage())
            .placement(evidence.cluster().placement(lean))
            .build());
  }
}
