package io.hivescout.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpellingTest {
  @ParameterizedTest
  @CsvSource({
    "job.reducers, true",
    "job.reduce, true",
    "job.redcues, true",
    "job.reducse, true",
    "job_reduces, true",
    "Job.Reduces, true",
    "JOB.REDUCERS, true",
    "ob.reduces, true",
    "job.reduces, false",
    "job.reducer.s, false",
    "job.redcuers, false",
    "jab.reducez, false"
  })
  void oneSlipAway(String typed, boolean isSlip) {
    assertThat(new Spelling(Stream.of("job.reduces")).meantBy(typed).isPresent()).isEqualTo(isSlip);
  }

  @Test
  void underscoresStandForHyphens() {
    assertThat(new Spelling(Stream.of("rule.too-many-mappers")).meantBy("rule.too_many_mapper"))
        .hasValue("rule.too-many-mappers");
  }
}
