package io.hivescout.settings;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.EnumSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Values as people type them. An empty second column means that the value is refused. */
final class SyntaxTest {
  @ParameterizedTest
  @CsvSource({"TRUE, true", "' on ', true", "'\"yes\"', true", "0, false", "Off, false", "ture,"})
  void switches(String typed, Boolean value) {
    assertThat(Syntax.SWITCH.parse(typed).orElse(null)).isEqualTo(value);
  }

  @ParameterizedTest
  @CsvSource({
    "7, 7",
    "'10,000', 10000",
    "10_000, 10000",
    "1.5K, 1500",
    "9223372036854775807, 9223372036854775807",
    "9223372036854775808,",
    "0,",
    "-1,",
    "2.5,",
    "'1,5',",
    "many,"
  })
  void counts(String typed, Long value) {
    assertThat(Syntax.COUNT.parse(typed).orElse(null)).isEqualTo(value);
  }

  @ParameterizedTest
  @CsvSource({
    "500000, 500000",
    "256mb, 256000000",
    "256 MB, 256000000",
    "256\u00a0MB, 256000000",
    "1.5t, 1500000000000",
    ".5GB, 500000000",
    "1GiB, 1073741824",
    "1.1KiB, 1126",
    "256*1000*1000,",
    "mb,",
    "99999999pb,"
  })
  void sizes(String typed, Long bytes) {
    assertThat(Syntax.SIZE.parse(typed).orElse(null)).isEqualTo(bytes);
  }

  @ParameterizedTest
  @CsvSource({
    "500ms, PT0.5S",
    "0.25s, PT0.25S",
    "2 Seconds, PT2S",
    "5m, PT5M",
    "30d, P30D",
    "500,",
    "0s,",
    "0.5ms,",
    "soon,"
  })
  void durations(String typed, Duration value) {
    assertThat(Syntax.DURATION.parse(typed).orElse(null)).isEqualTo(value);
  }

  @ParameterizedTest
  @CsvSource({"4, 4", "0.5, 0.5", "10x, 10", "0,", "NaN,"})
  void factors(String typed, Double value) {
    assertThat(Syntax.FACTOR.parse(typed).orElse(null)).isEqualTo(value);
  }

  @Test
  void lists() {
    Syntax<Set<Lever>> levers = Syntax.someOf(Lever.class);

    assertThat(levers.parse(" all ")).contains(EnumSet.allOf(Lever.class));
    assertThat(levers.parse("NONE")).contains(Set.of());
    assertThat(levers.parse("Reducers, ORC")).contains(Set.of(Lever.REDUCERS, Lever.ORC));
    assertThat(levers.parse("'merge orc,'")).contains(Set.of(Lever.MERGE, Lever.ORC));
    assertThat(levers.parse("reducers,everything")).isEmpty();
  }
}
