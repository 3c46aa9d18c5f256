package io.hivescout.forecast.split;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivescout.listing.Block;
import io.hivescout.listing.Codec;
import io.hivescout.listing.DataFile;
import io.hivescout.listing.Host;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class CombinePoolTest {
  private static final Host A = Host.of("a", "/left");
  private static final Host B = Host.of("b", "/left");
  private static final Host C = Host.of("c", "/right");

  @Test
  void closesASplitOnlyOnReachingTheMaximum() {
    assertThat(combine(CombineLimits.of(200, 1, 1), on(A, 128), on(A, 128), on(A, 128), on(A, 90)))
        .containsExactly(256L, 218L);
    assertThat(combine(CombineLimits.of(200, 1, 1), on(A, 100), on(A, 100), on(A, 1)))
        .containsExactly(200L, 1L);
  }

  @Test
  void halvesARemainderOfLessThanTwoMaximums() {
    assertThat(combine(CombineLimits.of(100, 1, 1), on(A, 250))).containsExactly(100L, 150L);
  }

  @Test
  void leftoversTravelAsFarAsTheMinimumsSendThem() {
    Block[] blocks = {on(A, 10), on(B, 20), on(C, 40)};

    assertThat(combine(CombineLimits.of(100, 10, 10), blocks)).containsExactly(10L, 20L, 40L);
    assertThat(combine(CombineLimits.of(100, 30, 30), blocks)).containsExactly(40L, 30L);
    assertThat(combine(CombineLimits.of(100, 41, 41), blocks)).containsExactly(70L);
  }

  @ParameterizedTest
  @CsvSource({
    // maximum, per node, per rack
    "100, 100, 100, false",
    "100, 101,   0, true",
    "100,   1, 101, true",
    "100,   2,   1, true",
    "100,   2,   0, false",
    "  0, 500, 500, false"
  })
  void limitsMustRiseFromNodeToRackToMaximum(long max, long node, long rack, boolean conflict) {
    assertThat(CombineLimits.of(max, node, rack).conflict()).isEqualTo(conflict);
  }

  private static Block on(Host host, long length) {
    return new Block(length, List.of(host));
  }

  private static List<Long> combine(CombineLimits limits, Block... blocks) {
    long length = Arrays.stream(blocks).mapToLong(Block::length).sum();
    CombinePool pool = new CombinePool(limits);
    pool.add(DataFile.of("/t", "a", length, blocks[0].length(), 1, Codec.NONE, List.of(blocks)));
    return pool.splits();
  }
}
