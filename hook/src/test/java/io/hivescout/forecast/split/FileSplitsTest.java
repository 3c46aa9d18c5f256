package io.hivescout.forecast.split;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivescout.listing.Codec;
import io.hivescout.listing.DataFile;
import io.hivescout.plan.Format;
import io.hivescout.settings.HiveKey;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.hive.ql.io.HiveInputFormat;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.TextInputFormat;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class FileSplitsTest {
  @TempDir Path temp;

  @ParameterizedTest(name = "{5}")
  @CsvSource({
    // length, block, requested, minimum, splits
    "110, 100, 1,   1, [110],            a tenth more than a block is not cut",
    "111, 100, 1,   1, '[100, 11]',      more than that is",
    "100, 100, 2,   1, '[50, 50]',       the goal cuts below the block size",
    "100, 100, 0,   1, [100],            no request counts as one",
    "300, 100, 1, 200, '[200, 100]',     the minimum beats the block size",
    "  3, 100, 9,   0, '[1, 1, 1]',      no split is shorter than a byte",
    "  0, 100, 2,   1, [0],              an empty file is one split"
  })
  void cuts(long length, long block, int requested, long minimum, String expected, String why) {
    DataFile file = DataFile.of("/t", "a", length, block, 1, Codec.NONE, List.of());
    List<Split> splits = new ArrayList<>();

    new FileSplits(List.of(file), requested, minimum).cut(file, true, splits);

    assertThat(splits.stream().map(Split::length).toList()).as(why).hasToString(expected);
  }

  @Test
  void agreesWithHadoop() {
    Dice.roll(
        200,
        dice -> {
          PlacedTable table = new PlacedTable(temp, dice, PlacedTable.hosts(6, 2), 2);
          for (int i = dice.between(1, 12); i > 0; i--) {
            int block = dice.oneOf(1000, 1000, 2500);
            String name = dice.oneOf("", "", "", "_", ".") + i + dice.oneOf("", "", ".gz", ".bz2");
            table.add(name, dice.oneIn(8) ? 0 : dice.size(block, 5), block);
          }
          int requested = dice.oneOf(0, 1, 2, dice.between(3, 60));
          table.set(HiveKey.INPUT_FORMAT, HiveInputFormat.class.getName());
          table.set(HiveKey.MAPS, requested);
          table.set(HiveKey.MIN_SPLIT, dice.oneOf(0, 1, dice.size(1000, 3)));

          Splitting forecast = table.forecast(Format.TEXT);

          assertThat(forecast.taskBytes()).isEqualTo(hadoop(table, requested));
          assertThat(forecast.isCertain()).isTrue();
        });
  }

  private static List<Long> hadoop(PlacedTable table, int requested) throws IOException {
    TextInputFormat format = new TextInputFormat();
    format.configure(table.conf());
    return Arrays.stream(format.getSplits(table.conf(), requested))
        .map(split -> ((FileSplit) split).getLength())
        .toList();
  }
}
