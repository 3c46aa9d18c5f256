package io.hivescout.tuning;

import io.hivescout.forecast.Amount;
import io.hivescout.forecast.Forecast;
import io.hivescout.forecast.Intake;
import io.hivescout.forecast.Reading;
import io.hivescout.forecast.split.Splitting;
import io.hivescout.plan.Format;
import io.hivescout.plan.Input;
import io.hivescout.plan.Layout;
import io.hivescout.plan.MapVertex;
import io.hivescout.plan.SplitSafety;
import io.hivescout.settings.HiveKey;
import io.hivescout.text.Text;
import java.util.Arrays;
import java.util.Optional;

/** How much a vertex's mappers each read, held against Hive's own target for one. */
final class Load {
  /** Mappers that read less than this share of the target spend their time starting up. */
  private static final double IDLE = 1 / 8.0;

  /** Mappers whose rows, once decompressed, are this many targets are overloaded. */
  private static final double OVERLOADED = 8;

  /** An overloaded mapper's input is cut down to this many targets of rows. */
  private static final double COMFORTABLE = 2;

  private static final long FEWEST_WORTH_COMBINING = 4;

  private final Splitting splitting;
  private final long target;
  private final double bytes;
  private final double expansion;

  private Load(Splitting splitting, long target, double bytes, double expansion) {
    this.splitting = splitting;
    this.target = target;
    this.bytes = bytes;
    this.expansion = expansion;
  }

  /** Empty unless the vertex reads listed, plain tables and may be split otherwise. */
  static Optional<Load> of(Forecast forecast, MapVertex vertex) {
    Intake intake = forecast.intake(vertex);
    long target = forecast.settings().number(HiveKey.MAX_SPLIT);
    if (target <= 0
        || !intake.isKnown()
        || !intake.isFirst()
        || !vertex.inputs().stream().map(Input::layout).allMatch(Load::isPlain)
        || !SplitSafety.canResplit(forecast.plan(), vertex)) {
      return Optional.empty();
    }
    double bytes = intake.bytes().value();
    double rows =
        vertex.scans().values().stream()
            .mapToDouble(scan -> forecast.data().bytesRead(scan).map(Amount::low).orElse(0.0))
            .sum();
    return forecast
        .reading(vertex)
        .splitting()
        .map(
            splitting ->
                new Load(splitting, target, bytes, Math.max(1, rows / Math.max(1, bytes))));
  }

  private static boolean isPlain(Layout layout) {
    return layout.format() != Format.OTHER
        && layout.format() != Format.NULL_ROWS
        && !layout.hasHeaderOrFooter()
        && !layout.snapshot().isPresent()
        && layout.settings().isEmpty();
  }

  Splitting splitting() {
    return splitting;
  }

  long target() {
    return target;
  }

  long tasks() {
    return splitting.tasks();
  }

  long largestTask() {
    return largestTask(splitting);
  }

  static long largestTask(Splitting splitting) {
    return splitting.taskBytes().stream().mapToLong(size -> size).max().orElse(0);
  }

  boolean isIdle() {
    return tasks() >= FEWEST_WORTH_COMBINING
        && bytes * expansion / (double) tasks() < target * IDLE;
  }

  boolean isOverloaded() {
    return largestTask() * expansion > target * OVERLOADED;
  }

  /** The stored bytes that make a comfortable task. */
  long comfortableSplit() {
    return Math.max(1, (long) Math.min((double) target, target * COMFORTABLE / expansion));
  }

  String describeIdle() {
    return "each would read about " + Text.bytes(bytes / (double) tasks());
  }

  String describeOverloaded() {
    return "the largest would read at least " + Text.bytes(largestTask() * expansion) + " of rows";
  }

  /** Whether another cut halves the tasks. */
  boolean isEasedByFewer(Reading other) {
    return other.tasks().isKnown() && other.tasks().value() * 2 <= tasks();
  }

  /** Whether another cut halves the largest task. */
  boolean isEasedByMore(Reading other) {
    return other.splitting().filter(cut -> largestTask(cut) * 2 <= largestTask()).isPresent();
  }

  /** Whether the session has made its own choice of any of some settings. */
  static boolean isChosenBySession(Forecast forecast, HiveKey... keys) {
    return Arrays.stream(keys).anyMatch(forecast.settings()::isSetBySession);
  }
}
