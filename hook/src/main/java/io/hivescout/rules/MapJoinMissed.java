package io.hivescout.rules;

import io.hivescout.plan.Join;
import io.hivescout.plan.Op;
import io.hivescout.plan.ReduceVertex;
import io.hivescout.plan.Scan;
import io.hivescout.plan.Shuffle;
import io.hivescout.settings.HiveKey;
import io.hivescout.text.Text;
import java.util.Optional;
import java.util.stream.Stream;

/** A join that shuffles a large input because the small one is just too large to broadcast. */
final class MapJoinMissed implements Rule {
  /** From Hive 3, Tez counts a hash table's slots and references too: at most this for a row. */
  private static final int HASH_BYTES_PER_ROW = 64;

  /** Room for the small side to grow before the setting needs another look. */
  private static final double HEADROOM = 1.1;

  @Override
  public String id() {
    return "map-join-missed";
  }

  @Override
  public String threshold() {
    return "2";
  }

  @Override
  public Stream<Finding> check(Inspection inspection) {
    if (inspection.targets().cannotFill(1)
        || !inspection.forecast().evidence().total().isPresent()) {
      return Stream.empty();
    }
    return inspection
        .forecast()
        .expected(ReduceVertex.class)
        .flatMap(
            vertex ->
                Streams.present(
                    vertex.ops(Join.class).filter(MapJoinMissed::isShuffledPair),
                    join ->
                        Streams.present(
                                smallSides(join), small -> judge(inspection, vertex, join, small))
                            .findFirst()));
  }

  private static boolean isShuffledPair(Join join) {
    return join.method() == Join.Method.SHUFFLE
        && !join.isCartesian()
        && join.inputs().size() == 2
        && join.inputs().stream().allMatch(Shuffle.class::isInstance);
  }

  /** A side whose unmatched rows are kept has to be streamed. */
  private static Stream<Integer> smallSides(Join join) {
    switch (join.sides().get(1).type()) {
      case INNER:
        return Stream.of(1, 0);
      case RIGHT:
        return Stream.of(0);
      case FULL:
        return Stream.empty();
      default:
        return Stream.of(1);
    }
  }

  private static Optional<Finding> judge(
      Inspection inspection, ReduceVertex vertex, Join join, int side) {
    Shuffle small = (Shuffle) join.inputs().get(side);
    Shuffle large = (Shuffle) join.inputs().get(1 - side);
    HiveKey key = inspection.isOnTez() ? HiveKey.BROADCAST_SIZE : HiveKey.SMALL_TABLE_SIZE;
    double size = weight(inspection, small);
    double limit = (double) inspection.hive().number(key);
    boolean converts = inspection.hive().flag(HiveKey.AUTO_MAP_JOIN);
    double target = inspection.targets().mostPerReducer();
    boolean justOver =
        size <= inspection.threshold() * inspection.targets().larger(key)
            && (!converts || size + overhead(inspection, small) > limit)
            && weight(inspection, large) > 2 * size;
    if (!justOver) {
      return Optional.empty();
    }
    Fix fix = Fix.of(Fix.Reach.PLAN, inspection.hive()).set(HiveKey.AUTO_MAP_JOIN, true);
    double needed = size + overhead(inspection, small);
    Fix roomy = needed > limit ? fix.set(key, roundedUp(needed * HEADROOM)) : fix;
    return inspection
        .forecast()
        .data()
        .bytes(large)
        .filter(bytes -> bytes.value() > target)
        .map(
            bytes ->
                inspection
                    .finding(bytes.low() > target)
                    .stage(vertex.place().stage())
                    .message(
                        "about "
                            + Text.bytes(bytes.value())
                            + " are shuffled to join with "
                            + Names.tables(Origin.scansBefore(small))
                            + ", which Hive puts at "
                            + Text.bytes(needed)
                            + (converts
                                ? "; a map join takes up to "
                                    + Text.bytes(limit)
                                    + " ("
                                    + key.key()
                                    + ")."
                                : "; " + HiveKey.AUTO_MAP_JOIN.key() + " is off."))
                    .advice(
                        roomy
                            .ifItSuits(
                                inspection.forecast(), "a map join, with no reducers of its own")
                            .orElseGet(
                                () ->
                                    Advice.inPlaceOf(
                                        Fix.Reach.PLAN,
                                        inspection.plan(),
                                        "A smaller copy of the small side would be broadcast.")))
                    .cost(bytes.value() / target)
                    .build());
  }

  /** What Hive compares with its limit: its statistics on Tez, else files. NaN if unknown. */
  private static double weight(Inspection inspection, Shuffle side) {
    if (inspection.isOnTez()) {
      return side.compiledBytes().isPresent()
          ? (double) side.compiledBytes().getAsLong()
          : Double.NaN;
    }
    Op at = side;
    while (!(at instanceof Scan) && at.inputs().size() == 1) {
      at = at.inputs().get(0);
    }
    if (!(at instanceof Scan) || !at.inputs().isEmpty()) {
      return Double.NaN;
    }
    return inspection
        .forecast()
        .evidence()
        .extent((Scan) at)
        .map(extent -> extent.bytes().high())
        .orElse(Double.NaN);
  }

  private static double overhead(Inspection inspection, Shuffle side) {
    return inspection.isOnTez() && inspection.plan().release().major() >= 3
        ? (double) side.compiledRows().orElse(0) * HASH_BYTES_PER_ROW
        : 0;
  }

  /** To two significant digits. */
  private static long roundedUp(double value) {
    double unit = Math.pow(10, Math.max(0, Math.floor(Math.log10(value)) - 1));
    return (long) (Math.ceil(value / unit) * unit);
  }
}
