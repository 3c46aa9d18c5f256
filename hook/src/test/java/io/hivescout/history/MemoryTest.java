package io.hivescout.history;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.gson.JsonParseException;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MemoryTest {
  private static final long KEY = Memory.key("etl", "9f2c");

  private final Memory memory = new Memory();

  @Test
  void keepsTheLatestThreeRuns() {
    IntStream.rangeClosed(1, 5)
        .forEach(night -> memory.learn(KEY, night, List.of(Observation.of(7, night, 100, 2))));
    assertThat(memory.get(KEY).byKey().get(7))
        .extracting(Observation::value)
        .containsExactly(3f, 4f, 5f);
  }

  @Test
  void usersDoNotShareAPast() {
    memory.learn(KEY, 1, List.of(Observation.of(7, 1, 100, 2)));
    assertThat(memory.get(Memory.key("analyst", "9f2c")).isEmpty()).isTrue();
  }

  @Test
  void twoProcessesPoolTheirRunsAndCountNoneTwice() {
    Memory other = new Memory();
    other.restore(
        KEY, memory.learn(KEY, 1_800_000_000_000L, List.of(Observation.of(-7, 0x1p50, 100, 2))));
    memory.restore(
        KEY, other.learn(KEY, 1_800_000_000_001L, List.of(Observation.of(-7, 0.25, 100, 2))));
    assertThat(memory.get(KEY).byKey().get(-7))
        .extracting(Observation::value)
        .containsExactly(0x1p50f, 0.25f);
  }

  /** Stored history must open in every later release, so this text never changes. */
  @Test
  void readsFormatVersionOne() {
    memory.restore(
        KEY, "{\"v\":1,\"runs\":[{\"at\":1798859045678,\"seen\":[[12,2048.0,1.0E9,4.0]]}]}");
    assertThat(memory.get(KEY).byKey())
        .isEqualTo(Map.of(12, List.of(Observation.of(12, 2048, 1e9, 4))));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "{\"v\":1,\"ru",
        "[]",
        "{}",
        "{\"v\":2,\"runs\":[]}",
        "{\"v\":1,\"runs\":[{\"at\":1,\"seen\":[[1]]}]}"
      })
  void refusesWhatItDidNotWrite(String text) {
    assertThatThrownBy(() -> memory.restore(KEY, text)).isInstanceOf(JsonParseException.class);
    assertThat(memory.get(KEY).isEmpty()).isTrue();
  }

  /** Six figures a run is a statement of two jobs. */
  @Test
  void holdsAHundredThousandShapesInUnder64Megabytes() {
    List<Observation> run =
        IntStream.range(0, 6).mapToObj(i -> Observation.of(i, i, i, i)).toList();
    Past past = Past.of(1, run).and(Past.of(2, run)).and(Past.of(3, run));
    long before = heap();
    LongStream.range(0, 100_000).forEach(key -> memory.merge(key, past));
    long hundredThousand = heap() - before;
    assertThat(memory.get(0).isEmpty()).isFalse();
    LongStream.range(100_000, 200_000).forEach(key -> memory.merge(key, past));

    System.out.printf("100,000 shapes: %d MB%n", hundredThousand / 1_000_000);
    assertThat(List.of(hundredThousand, heap() - before)).allMatch(bytes -> bytes < 64_000_000);
    assertThat(memory.get(1).isEmpty()).as("the least recently used is gone").isTrue();
    assertThat(memory.get(199_999).isEmpty()).isFalse();
  }

  private static long heap() {
    ManagementFactory.getMemoryMXBean().gc();
    return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
  }
}
