package io.hivescout.sandbox.accuracy;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivescout.sandbox.Engine;
import io.hivescout.sandbox.Storage;
import org.junit.jupiter.api.Test;

class TezAccuracyIT extends AccuracyChecks {
  TezAccuracyIT() {
    super(Engine.TEZ, Storage.LOCAL, scenario -> true);
  }

  @Test
  void reducersWithoutAutoParallelismAreWhatHiveRuns() {
    assertThat(misses(Figure.TEZ_REDUCERS_EQUAL)).isEmpty();
  }

  @Test
  void mappersAreNearlyAlwaysWhatHiveRuns() {
    assertShare(Figure.TEZ_MAPPERS_EQUAL);
  }
}
