package io.hivescout.cli.tally;

import com.google.common.collect.ImmutableList;
import io.hivescout.cli.log.Entry;
import java.util.Optional;

/** The numbers of an outcome record, in one array, since it may have to wait for its forecast. */
final class Outcome {
  private static final ImmutableList<String> STATUSES =
      ImmutableList.of("succeeded", "failed", "blocked");

  private static final int STATUS = 0;
  private static final int MILLIS = 1;
  private static final int OVERHEAD = 2;
  private static final int ADMITTED = 3;
  private static final int HEAD = 4;

  /**
   * A step's first number holds two hashes: its stage's in the high half, its place's in the low.
   */
  private static final int TASKS = 1;

  private static final int FILES = 2;
  private static final int BYTES = 3;
  private static final int STEP = 4;

  private final long[] packed;

  Outcome(long[] packed) {
    this.packed = packed;
  }

  static long[] pack(Entry outcome, boolean admitted) {
    long[] packed = new long[HEAD + STEP * outcome.steps.size()];
    packed[STATUS] = STATUSES.indexOf(outcome.status);
    packed[MILLIS] = outcome.millis;
    packed[OVERHEAD] = Double.doubleToLongBits(outcome.overheadMillis);
    packed[ADMITTED] = admitted ? 1 : 0;
    int at = HEAD;
    for (Entry.Step step : outcome.steps) {
      packed[at] =
          ((long) step.stage.hashCode() << 32)
              | Integer.toUnsignedLong(step.places().get(0).hashCode());
      packed[at + TASKS] = step.tasks;
      packed[at + FILES] = step.outputFiles;
      packed[at + BYTES] = step.outputBytes;
      at += STEP;
    }
    return packed;
  }

  long[] packed() {
    return packed;
  }

  boolean is(String status) {
    return packed[STATUS] == STATUSES.indexOf(status);
  }

  long millis() {
    return packed[MILLIS];
  }

  double overheadMillis() {
    return Double.longBitsToDouble(packed[OVERHEAD]);
  }

  /** Whether the filter lets it in even if its forecast is never seen. */
  boolean isAdmitted() {
    return packed[ADMITTED] != 0;
  }

  /** Negative if the step did not run or was not counted. */
  long tasks(int place) {
    for (int at = HEAD; at < packed.length; at += STEP) {
      if ((int) packed[at] == place) {
        return packed[at + TASKS];
      }
    }
    return Entry.UNKNOWN;
  }

  /** What a stage left behind. A merge is credited with it instead, so a sole target takes any. */
  Optional<Volume> written(int stage, boolean soleTarget) {
    for (int at = HEAD; at < packed.length; at += STEP) {
      if (packed[at + FILES] >= 0 && (soleTarget || (int) (packed[at] >> 32) == stage)) {
        return Optional.of(new Volume(packed[at + FILES], packed[at + BYTES]));
      }
    }
    return Optional.empty();
  }
}
