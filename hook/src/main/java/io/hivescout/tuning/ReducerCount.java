package io.hivescout.tuning;

import static java.util.Collections.singletonMap;

import io.hivescout.forecast.Amount;
import io.hivescout.forecast.Basis;
import io.hivescout.forecast.Count;
import io.hivescout.forecast.Extent;
import io.hivescout.forecast.Forecast;
import io.hivescout.forecast.ReducerFormula;
import io.hivescout.plan.Engine;
import io.hivescout.plan.Format;
import io.hivescout.plan.Join;
import io.hivescout.plan.Op;
import io.hivescout.plan.Passage;
import io.hivescout.plan.ReduceVertex;
import io.hivescout.plan.Scan;
import io.hivescout.plan.SplitSafety;
import io.hivescout.settings.HiveKey;
import io.hivescout.settings.HiveSettings;
import io.hivescout.settings.Lever;
import io.hivescout.settings.ScoutSettings;
import io.hivescout.settings.Setting;
import io.hivescout.text.Text;
import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * Sizes reducers from what will really be shuffled. It acts only where even the far end of the
 * estimate is a long way from Hive's count, and then moves no further than that end allows.
 */
final class ReducerCount {
  private static final double WORTHWHILE = 2;

  private final long fewest;
  private final long most;

  ReducerCount(ScoutSettings settings) {
    fewest = settings.find(Setting.MIN_REDUCERS).orElse(1L);
    most = settings.find(Setting.MAX_REDUCERS).orElse((long) Integer.MAX_VALUE);
  }

  Optional<String> conflict() {
    return fewest > most
        ? Optional.of(
            "the reducers lever is skipped: "
                + Setting.MIN_REDUCERS.key()
                + "="
                + fewest
                + " is above "
                + Setting.MAX_REDUCERS.key()
                + "="
                + most)
        : Optional.empty();
  }

  Optional<Change> choose(Forecast forecast, ReduceVertex vertex) {
    HiveSettings settings = forecast.settings(vertex);
    Count current = forecast.tasks(vertex);
    if (conflict().isPresent() || !current.isKnown() || !isFree(forecast, vertex, settings)) {
      return Optional.empty();
    }
    // Auto parallelism starts all its tasks at once, and shrinks them only if it is in time.
    long started = vertex.shrinksTo().isPresent() ? current.high() : current.value();
    Optional<Sized> sized =
        settings.isSetBySession(HiveKey.BYTES_PER_REDUCER)
            ? Optional.empty()
            : size(forecast, vertex, current, started);
    long wanted = sized.map(size -> size.tasks).orElse(started);
    long cap =
        settings.isSetBySession(HiveKey.MAX_REDUCERS)
            ? Math.min(most, settings.number(HiveKey.MAX_REDUCERS))
            : most;
    long bounded = Math.max(1, Math.min(cap, Math.max(fewest, wanted)));
    boolean mayStray = current.low() < fewest || current.high() > most;
    if (bounded == started && !mayStray) {
      return Optional.empty();
    }
    String why =
        bounded == wanted && sized.isPresent()
            ? sized.get().why
            : "bounded by "
                + (wanted < fewest || current.low() < fewest
                        ? Setting.MIN_REDUCERS
                        : Setting.MAX_REDUCERS)
                    .key();
    return Optional.of(
        Change.of(
            Lever.REDUCERS,
            vertex.place(),
            singletonMap(HiveKey.REDUCES.key(), Long.toString(bounded)),
            Long.toString(started),
            Long.toString(bounded),
            why));
  }

  /** On Tez a count from the setting looks like one that the query needs. */
  private static boolean isFree(Forecast forecast, ReduceVertex vertex, HiveSettings settings) {
    boolean fromSetting = settings.number(HiveKey.REDUCES) > 0;
    return !(fromSetting
            && (settings.isSetBySession(HiveKey.REDUCES) || forecast.plan().engine() == Engine.TEZ))
        && SplitSafety.canResize(forecast.plan(), vertex);
  }

  private static Optional<Sized> size(
      Forecast forecast, ReduceVertex vertex, Count current, long started) {
    ReducerFormula formula = new ReducerFormula(forecast.settings(vertex));
    Optional<Amount> bytes =
        forecast.data().shuffled(vertex).filter(amount -> isWellFounded(forecast, vertex));
    Optional<Amount> keys = forecast.data().keys(vertex);
    long keysAtMost =
        keys.map(amount -> Math.max(1, (long) Math.ceil(amount.high()))).orElse(Long.MAX_VALUE);
    long keysLikely =
        keys.map(amount -> Math.max(1, Math.round(amount.value()))).orElse(Long.MAX_VALUE);
    long bytesAtMost = bytes.map(amount -> formula.reducers(amount.high())).orElse(Long.MAX_VALUE);
    String evidence = forecast.data().basis(vertex) == Basis.HISTORY ? ", as on earlier runs" : "";
    long fewestStarted = vertex.shrinksTo().isPresent() ? started : current.low();
    if (keysLikely < bytesAtMost && keysAtMost < fewestStarted) {
      return Optional.of(new Sized(keysLikely, "there are about " + Text.count(keysLikely, "key")));
    }
    if (bytes.isPresent() && bytesAtMost <= fewestStarted / WORTHWHILE) {
      return Optional.of(
          new Sized(
              bytesAtMost,
              "at most " + Text.bytes(bytes.get().high()) + " will be shuffled" + evidence));
    }
    if (bytes.isPresent()
        && Math.min(keysLikely, formula.reducers(bytes.get().low()))
            >= current.high() * WORTHWHILE) {
      return Optional.of(
          new Sized(
              Math.min(keysLikely, primeUpTo(formula.reducers(bytes.get().value()))),
              "about " + Text.bytes(bytes.get().value()) + " will be shuffled" + evidence));
    }
    return Optional.empty();
  }

  /**
   * Whether the bytes were measured, or follow from facts with no guess that could be far too low.
   */
  private static boolean isWellFounded(Forecast forecast, ReduceVertex vertex) {
    if (forecast.data().basis(vertex) == Basis.HISTORY) {
      return true;
    }
    Deque<Op> open = new ArrayDeque<>(vertex.shuffles());
    Set<Op> seen = new HashSet<>(open);
    while (!open.isEmpty()) {
      Op op = open.remove();
      if (isGuessed(forecast, op)) {
        return false;
      }
      op.inputs().stream().filter(seen::add).forEach(open::add);
    }
    return true;
  }

  private static boolean isGuessed(Forecast forecast, Op op) {
    if (op instanceof Join) {
      List<Join.Side> sides = ((Join) op).sides();
      return !IntStream.range(0, sides.size())
          .allMatch(i -> forecast.data().isCounted(op.inputs().get(i), sides.get(i).keys()));
    }
    if (op instanceof Scan && op.inputs().isEmpty()) {
      Scan scan = (Scan) op;
      boolean packed =
          scan.paths().stream().anyMatch(input -> input.layout().format() != Format.TEXT)
              || forecast.evidence().extent(scan).filter(Extent::isCompressed).isPresent();
      return packed
          && scan.paths().stream()
              .noneMatch(input -> input.recorded().filter(totals -> totals.rows() > 0).isPresent());
    }
    return op instanceof Passage && ((Passage) op).kind() == Passage.Kind.GENERATE;
  }

  /** Hive may hash a number to itself, and keys with a common factor then miss most reducers. */
  private static long primeUpTo(long most) {
    long count = most;
    while (count > 3 && !BigInteger.valueOf(count).isProbablePrime(20)) {
      count--;
    }
    return count;
  }

  private static final class Sized {
    private final long tasks;
    private final String why;

    Sized(long tasks, String why) {
      this.tasks = tasks;
      this.why = why;
    }
  }
}
