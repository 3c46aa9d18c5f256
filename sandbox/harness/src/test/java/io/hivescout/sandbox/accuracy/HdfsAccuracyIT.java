package io.hivescout.sandbox.accuracy;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivescout.sandbox.Engine;
import io.hivescout.sandbox.Storage;
import org.junit.jupiter.api.Test;

/** The scenarios about mappers, on real blocks and racks. */
class HdfsAccuracyIT extends AccuracyChecks {
  HdfsAccuracyIT() {
    super(Engine.MR, Storage.HDFS, scenario -> scenario.name().matches("(combine|splits)-.*"));
  }

  /** Combine's count can turn on the order of replicas, which each listing shuffles. */
  @Test
  void firstStagesAreWhatHiveRunsOrATightEstimateOfCombine() {
    assertThat(misses(Figure.FIRST_STAGES_EQUAL))
        .allSatisfy(
            miss -> {
              assertThat(miss.trial().scenario().name()).startsWith("combine-");
              assertThat(miss.kind()).isEqualTo(Comparison.Kind.MAP);
              assertThat(miss.isInRange()).as("in range").isTrue();
              assertThat(miss.claim().width()).isLessThanOrEqualTo(2);
            });
  }
}
