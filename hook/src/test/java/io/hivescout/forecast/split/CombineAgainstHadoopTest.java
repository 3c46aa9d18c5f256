package io.hivescout.forecast.split;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivescout.listing.Host;
import io.hivescout.plan.Format;
import io.hivescout.settings.HiveKey;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.hadoop.mapreduce.InputSplit;
import org.apache.hadoop.mapreduce.JobContext;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.lib.input.CombineFileSplit;
import org.apache.hadoop.mapreduce.lib.input.CombineTextInputFormat;
import org.apache.hadoop.mapreduce.task.JobContextImpl;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds Scout against {@code CombineFileInputFormat}, which meets the replicas in a new order. */
final class CombineAgainstHadoopTest {
  private static final int BLOCK = 1000;

  @TempDir Path temp;

  @Test
  void makesTheSameSplitsOfSingleReplicas() {
    Dice.roll(
        200,
        dice -> {
          List<Host> hosts = PlacedTable.hosts(dice.between(1, 40), dice.between(1, 5));
          PlacedTable table = table(dice, hosts, 1, dice.between(1, 25));

          Splitting forecast = table.forecast(Format.TEXT);

          assertThat(forecast.taskBytes()).isEqualTo(hadoop(table));
          assertThat(forecast.isCertain()).isTrue();
        });
  }

  @Test
  void isMostlyCertainOnASmallCluster() {
    List<Splitting> forecasts = new ArrayList<>();
    Dice.roll(
        100,
        dice -> {
          List<Host> hosts = PlacedTable.hosts(dice.between(2, 12), dice.between(1, 3));
          forecasts.add(check(table(dice, hosts, dice.between(2, 3), dice.between(1, 25)), 5));
        });

    assertThat(forecasts)
        .filteredOn(Splitting::isCertain)
        .hasSizeGreaterThan(forecasts.size() * 9 / 10);
  }

  @Test
  void givesATightRangeOnTwoHundredHosts() {
    List<Splitting> forecasts = new ArrayList<>();
    Dice.roll(
        20,
        dice -> {
          List<Host> hosts = namedAtRandom(dice, 200, dice.between(2, 20));
          forecasts.add(check(table(dice, hosts, 3, dice.between(20, 300)), 8));
        });

    assertThat(forecasts).allMatch(f -> f.mostTasks() - f.fewestTasks() <= 1 + f.tasks() / 10);
  }

  @Test
  void holdsTheTruthWhenTheOrdersAreTooManyToTry() {
    List<Host> hosts =
        IntStream.range(0, 24)
            .mapToObj(
                i ->
                    Host.of(
                        i / 4 + (i % 2 == 0 ? "Aa" : "BB") + (i % 4 < 2 ? "Aa" : "BB"), "/rack"))
            .toList();

    Dice.roll(20, dice -> check(table(dice, hosts, 12, dice.between(20, 60)), 8));
  }

  /** Reversing three such hosts moves only two of them, yet there are six orders. */
  @Test
  void allowsForEveryOrderOfHostsWhoseNamesHashAlike() {
    List<Host> hosts =
        Stream.of("AaAa", "AaBB", "BBBB", "other").map(name -> Host.of(name, "/rack")).toList();

    Dice.roll(150, dice -> check(table(dice, hosts, 3, dice.between(2, 8)), 8));
  }

  /** Numbered names seldom collide in a hash table; these do so as often as chance has it. */
  private static List<Host> namedAtRandom(Dice dice, int count, int racks) {
    int site = dice.between(1, 1_000_000);
    return IntStream.range(0, count)
        .mapToObj(i -> Host.of(dice.between(1, 1_000_000) + "-" + i, "/" + site * (i % racks + 1)))
        .toList();
  }

  private static Splitting check(PlacedTable table, int shuffles) throws IOException {
    Splitting forecast = table.forecast(Format.TEXT);
    for (int i = 0; i < shuffles; i++) {
      long truth = hadoop(table).size();
      if (forecast.isCertain()) {
        assertThat(forecast.tasks()).as("an exact count").isEqualTo(truth);
      } else {
        assertThat(truth).isBetween(forecast.fewestTasks(), forecast.mostTasks());
      }
    }
    return forecast;
  }

  private PlacedTable table(Dice dice, List<Host> hosts, int replication, int files)
      throws IOException {
    PlacedTable table = new PlacedTable(temp, dice, hosts, replication);
    int mostBlocks = dice.oneOf(1, 3, 8);
    for (int i = 0; i < files; i++) {
      table.add(i + (dice.oneIn(6) ? ".gz" : ""), dice.size(BLOCK, mostBlocks), BLOCK);
    }
    int max = dice.oneOf(2 * BLOCK, dice.between(BLOCK / 3, 8 * BLOCK), 100 * BLOCK);
    int perRack = dice.oneOf(1, 1, dice.between(1, max));
    table.set(HiveKey.MAX_SPLIT, max);
    table.set(HiveKey.MIN_SPLIT_PER_RACK, perRack);
    table.set(HiveKey.MIN_SPLIT_PER_NODE, dice.between(1, perRack));
    return table;
  }

  private static List<Long> hadoop(PlacedTable table) throws IOException {
    CombineTextInputFormat format =
        new CombineTextInputFormat() {
          /** Hadoop's own loads every codec again for each file. */
          @Override
          protected boolean isSplitable(JobContext job, org.apache.hadoop.fs.Path file) {
            return !file.getName().endsWith(".gz");
          }
        };
    List<InputSplit> splits = format.getSplits(new JobContextImpl(table.conf(), new JobID()));
    return splits.stream().map(split -> ((CombineFileSplit) split).getLength()).toList();
  }
}
