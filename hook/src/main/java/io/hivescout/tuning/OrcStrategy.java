package io.hivescout.tuning;

import static java.util.Collections.singletonMap;

import io.hivescout.forecast.Forecast;
import io.hivescout.forecast.Reading;
import io.hivescout.forecast.split.Splitting;
import io.hivescout.plan.Format;
import io.hivescout.plan.MapVertex;
import io.hivescout.plan.Scan;
import io.hivescout.settings.HiveKey;
import io.hivescout.settings.Lever;
import io.hivescout.text.Text;
import java.util.Optional;

/** Picks BI or ETL for one scan, where Hive consults the strategy at all. */
final class OrcStrategy {
  /** As many footers as HYBRID itself is willing to read. */
  static final int CHEAP_FOOTERS = 100;

  private OrcStrategy() {}

  static Optional<Change> choose(Forecast forecast, MapVertex vertex) {
    if (Load.isChosenBySession(forecast, HiveKey.ORC_STRATEGY)
        || vertex.inputs().stream().noneMatch(input -> input.layout().format() == Format.ORC)) {
      return Optional.empty();
    }
    boolean filtered = vertex.scans().values().stream().anyMatch(Scan::hasPushedFilter);
    return Load.of(forecast, vertex)
        .flatMap(
            load ->
                load.splitting().etlFiles().size() > CHEAP_FOOTERS
                    ? toBi(forecast, vertex, load, filtered)
                    : load.splitting().biFiles().isEmpty()
                        ? Optional.empty()
                        : toEtl(forecast, vertex, load, filtered));
  }

  /** Footers are wasted where they neither cut a file nor rule out a stripe. */
  private static Optional<Change> toBi(
      Forecast forecast, MapVertex vertex, Load load, boolean filtered) {
    Reading after = with(forecast, vertex, "BI");
    boolean losesNothing =
        after
            .splitting()
            .filter(
                cut ->
                    Load.largestTask(cut) <= Math.max(load.target(), 2 * load.largestTask())
                        && cut.tasks() <= load.tasks() * 1.1)
            .filter(
                cut ->
                    !filtered
                        || (load.splitting().isCertain()
                            && bytes(cut) < 1.5 * bytes(load.splitting())))
            .isPresent();
    return change(
        forecast,
        vertex,
        "BI",
        losesNothing,
        "reading "
            + Text.count(load.splitting().etlFiles().size(), "footer")
            + " would gain nothing");
  }

  private static Optional<Change> toEtl(
      Forecast forecast, MapVertex vertex, Load load, boolean filtered) {
    boolean tooLarge = load.largestTask() > 2 * load.target();
    if (load.splitting().files().size() > CHEAP_FOOTERS
        || !(tooLarge || load.isIdle() || (filtered && !forecast.evidence().isSmall()))) {
      return Optional.empty();
    }
    Reading after = with(forecast, vertex, "ETL");
    if (tooLarge && load.isEasedByMore(after)) {
      return change(
          forecast,
          vertex,
          "ETL",
          true,
          "BI would give one task " + Text.bytes((double) load.largestTask()));
    }
    return change(
        forecast,
        vertex,
        "ETL",
        load.isEasedByFewer(after),
        "the footers save " + Text.count(load.tasks() - after.tasks().value(), "task"));
  }

  private static double bytes(Splitting splitting) {
    return splitting.taskBytes().stream().mapToDouble(size -> size).sum();
  }

  private static Reading with(Forecast forecast, MapVertex vertex, String strategy) {
    return forecast
        .whatIf(vertex, singletonMap(HiveKey.ORC_STRATEGY.key(), strategy))
        .reading(vertex);
  }

  private static Optional<Change> change(
      Forecast forecast, MapVertex vertex, String strategy, boolean helps, String why) {
    return helps
        ? Optional.of(
            Change.of(
                Lever.ORC,
                vertex.place(),
                singletonMap(HiveKey.ORC_STRATEGY.key(), strategy),
                forecast.settings().text(HiveKey.ORC_STRATEGY),
                strategy,
                why))
        : Optional.empty();
  }
}
