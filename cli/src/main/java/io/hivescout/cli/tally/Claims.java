package io.hivescout.cli.tally;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Ints;
import io.hivescout.cli.log.Entry;
import java.nio.ByteBuffer;

/** What is kept of a forecast until its outcome comes. Many may wait, so it is packed. */
final class Claims {
  /** Receives one step. */
  interface StepVisitor {
    void visit(int place, Basis basis, int tasks, int low, int high);
  }

  /** Receives one table's output. */
  interface WriteVisitor {
    void visit(long table, int stage, long files, long bytes, boolean warned);
  }

  private static final ImmutableList<Basis> BASES = ImmutableList.copyOf(Basis.values());
  private static final int STEP_BYTES = 17;
  private static final int WRITE_BYTES = 29;
  private static final int TUNED = 8;
  private static final int STEP_COUNT = 9;
  private static final int HEAD_BYTES = 13;

  private final ByteBuffer packed;

  Claims(byte[] packed) {
    this.packed = ByteBuffer.wrap(packed);
  }

  static byte[] pack(Entry forecast, long job) {
    int places = forecast.steps.stream().mapToInt(step -> step.places().size()).sum();
    ByteBuffer out =
        ByteBuffer.allocate(
            HEAD_BYTES + places * STEP_BYTES + forecast.outputs.size() * WRITE_BYTES);
    out.putLong(job).put(flag(!forecast.changes.isEmpty())).putInt(places);
    for (Entry.Step step : forecast.steps) {
      for (String place : step.places()) {
        out.putInt(place.hashCode())
            .put((byte) BASES.indexOf(Basis.of(step)))
            .putInt(Ints.saturatedCast(step.tasks))
            .putInt(Ints.saturatedCast(step.low < 0 ? step.tasks : step.low))
            .putInt(Ints.saturatedCast(step.high < 0 ? step.tasks : step.high));
      }
    }
    for (Entry.TableFiles output : forecast.outputs) {
      out.putLong(Entry.hash(output.table))
          .putInt(output.stage.hashCode())
          .putLong(output.files)
          .putLong(output.bytes)
          .put(flag(Tables.warningAbout(output, forecast).isPresent()));
    }
    return out.array();
  }

  long job() {
    return packed.getLong(0);
  }

  boolean tuned() {
    return packed.get(TUNED) != 0;
  }

  int writes() {
    return (packed.capacity() - endOfSteps()) / WRITE_BYTES;
  }

  void forEachStep(StepVisitor visitor) {
    for (packed.position(HEAD_BYTES); packed.position() < endOfSteps(); ) {
      visitor.visit(
          packed.getInt(),
          BASES.get(packed.get()),
          packed.getInt(),
          packed.getInt(),
          packed.getInt());
    }
  }

  void forEachWrite(WriteVisitor visitor) {
    for (packed.position(endOfSteps()); packed.hasRemaining(); ) {
      visitor.visit(
          packed.getLong(), packed.getInt(), packed.getLong(), packed.getLong(), packed.get() != 0);
    }
  }

  private int endOfSteps() {
    return HEAD_BYTES + packed.getInt(STEP_COUNT) * STEP_BYTES;
  }

  private static byte flag(boolean set) {
    return (byte) (set ? 1 : 0);
  }
}
