package io.hivescout.sandbox.accuracy;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivescout.sandbox.Engine;
import io.hivescout.sandbox.Storage;
import org.junit.jupiter.api.Test;

class MapReduceAccuracyIT extends AccuracyChecks {
  MapReduceAccuracyIT() {
    super(Engine.MR, Storage.LOCAL, scenario -> true);
  }

  @Test
  void firstStagesAreWhatHiveRuns() {
    assertThat(misses(Figure.FIRST_STAGES_EQUAL)).isEmpty();
  }

  @Test
  void firstStagesAreMarkedExact() {
    assertShare(Figure.FIRST_STAGES_MARKED_EXACT);
  }

  @Test
  void laterStagesAreWithinTwofold() {
    assertShare(Figure.LATER_STAGES_WITHIN_TWOFOLD);
  }
}
