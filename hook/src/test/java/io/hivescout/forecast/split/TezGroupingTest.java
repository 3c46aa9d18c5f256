package io.hivescout.forecast.split;

import static org.assertj.core.api.Assertions.assertThat;

import io.hivescout.listing.Block;
import io.hivescout.listing.Codec;
import io.hivescout.listing.DataFile;
import io.hivescout.listing.Host;
import io.hivescout.settings.FixedValues;
import io.hivescout.settings.HiveKey;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.mapred.FileSplit;
import org.apache.hadoop.mapred.InputSplit;
import org.apache.hadoop.mapred.split.TezMapredSplitsGrouper;
import org.apache.hadoop.net.CachedDNSToSwitchMapping;
import org.apache.hadoop.net.DNSToSwitchMapping;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

final class TezGroupingTest {
  private final Configuration conf = new Configuration(false);

  @ParameterizedTest
  @CsvSource({
    // weight, desired, wanted
    " 100, 10, 10",
    "  99, 10, 10",
    "  89, 10,  9",
    "   0, 10,  1",
    "1009, 10, 10",
    "1010, 10, 11",
    "5000, 10, 51"
  })
  void aimsAtGroupsOfTenToAHundred(long weight, long desired, long wanted) {
    set(HiveKey.TEZ_MIN_GROUP, 10);
    set(HiveKey.TEZ_MAX_GROUP, 100);

    assertThat(grouping().wanted((double) weight, desired)).isEqualTo(wanted);
  }

  @Test
  void agreesWithTez() {
    conf.setClass("net.topology.node.switch.mapping.impl", Racks.class, DNSToSwitchMapping.class);
    Dice.roll(
        1000,
        dice -> {
          chooseSettings(dice);
          List<Split> splits = splits(dice);
          int desired = dice.between(1, 60);
          TezGrouping grouping = grouping();

          List<Split> groups =
              grouping.group(splits, grouping.wanted((double) TezGrouping.weight(splits), desired));

          assertThat(groups).map(Split::length).isEqualTo(tez(splits, desired));
        });
  }

  private void chooseSettings(Dice dice) {
    int min = dice.between(1, 4000);
    boolean byCount = dice.oneIn(4);
    set(HiveKey.TEZ_MIN_GROUP, min);
    set(HiveKey.TEZ_MAX_GROUP, min * dice.oneOf(1, 2, 20));
    set(HiveKey.TEZ_SPLIT_COUNT, dice.oneIn(5) ? dice.between(1, 30) : 0);
    set(HiveKey.TEZ_BY_COUNT, byCount);
    set(HiveKey.TEZ_BY_LENGTH, !byCount || dice.oneIn(2));
    set(HiveKey.TEZ_NODE_LOCAL_ONLY, dice.oneIn(5));
    set(HiveKey.TEZ_RACK_REDUCTION, dice.oneOf(0.75, 0.75, 0.3, 0.0));
  }

  private static List<Split> splits(Dice dice) {
    List<Host> hosts = PlacedTable.hosts(dice.oneOf(1, 4, 30, 200), dice.between(1, 6));
    int replication = dice.between(0, 3);
    List<Split> splits = new ArrayList<>();
    for (int i = dice.between(1, 200); i > 0; i--) {
      int length = dice.size(500, 3);
      Block block = new Block(length, dice.distinct(replication, hosts));
      DataFile file =
          DataFile.of("/t", "f" + i, length, length, replication, Codec.NONE, List.of(block));
      splits.add(new Split(file, 0, length));
    }
    return splits;
  }

  private List<Long> tez(List<Split> splits, int desired) throws IOException {
    InputSplit[] raw = splits.stream().map(TezGroupingTest::fileSplit).toArray(InputSplit[]::new);
    List<Long> lengths = new ArrayList<>();
    for (InputSplit group : new TezMapredSplitsGrouper().getGroupedSplits(conf, raw, desired, "")) {
      lengths.add(group.getLength());
    }
    return lengths;
  }

  private static FileSplit fileSplit(Split split) {
    String[] hosts = split.hosts().stream().map(Host::name).toArray(String[]::new);
    return new FileSplit(new Path(split.file().path()), 0, split.length(), hosts);
  }

  private void set(HiveKey key, Object value) {
    conf.set(key.key(), value.toString());
  }

  private TezGrouping grouping() {
    return new TezGrouping(FixedValues.settings(conf::get));
  }

  /** Reads a host's rack from its name. Any other kind of mapping makes YARN look names up. */
  public static final class Racks extends CachedDNSToSwitchMapping {
    public Racks() {
      super(null);
    }

    @Override
    public List<String> resolve(List<String> names) {
      return names.stream().map(name -> "/" + name.substring(0, name.indexOf('-'))).toList();
    }
  }
}
