package io.hivescout.forecast.split;

import io.hivescout.listing.Host;
import io.hivescout.settings.HiveKey;
import io.hivescout.settings.HiveSettings;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Mirrors {@code TezSplitGrouper}, the same from Tez 0.8 to 0.10. */
final class TezGrouping {
  /** Hive blanks a lone "localhost", so such splits count as having no location. */
  private static final String NO_LOCATION = "EmptyLocation";

  private final long minSize;
  private final long maxSize;
  private final long forcedCount;
  private final boolean byLength;
  private final boolean byCount;
  private final boolean nodeLocalOnly;
  private final float rackReduction;

  TezGrouping(HiveSettings settings) {
    minSize = settings.number(HiveKey.TEZ_MIN_GROUP);
    maxSize = settings.number(HiveKey.TEZ_MAX_GROUP);
    forcedCount = settings.number(HiveKey.TEZ_SPLIT_COUNT);
    byLength = settings.flag(HiveKey.TEZ_BY_LENGTH);
    byCount = settings.flag(HiveKey.TEZ_BY_COUNT);
    nodeLocalOnly = settings.flag(HiveKey.TEZ_NODE_LOCAL_ONLY);
    rackReduction = settings.fraction(HiveKey.TEZ_RACK_REDUCTION);
  }

  /** Whether Tez will refuse these settings. */
  boolean conflict() {
    return (forcedCount <= 0 && (minSize <= 0 || maxSize < minSize)) || !(byLength || byCount);
  }

  /** How many groups Tez aims at when Hive asks for {@code desired}. */
  long wanted(double weight, long desired) {
    if (forcedCount > 0) {
      return forcedCount;
    }
    long total = (long) weight;
    long average = total / desired;
    return average > maxSize
        ? total / maxSize + 1
        : average < minSize ? total / minSize + 1 : desired;
  }

  /** Whether some number of slots would make Tez aim at another number of groups. */
  boolean dependsOnSlots(long weight, int splits) {
    return forcedCount <= 0
        && Math.min(splits, (long) (weight / (maxSize + 1.0)) + 1)
            != Math.min(splits, weight / minSize + 1);
  }

  static long weight(List<Split> splits) {
    return splits.stream().mapToLong(Split::weight).sum();
  }

  /** Whether the splits have one location, so that neither racks nor replicas matter. */
  static boolean areInOnePlace(List<Split> splits) {
    return splits.stream()
            .flatMap(split -> locations(split, Host::name))
            .distinct()
            .limit(2)
            .count()
        < 2;
  }

  /** Groups the splits, keeping their order, and returns each group as one split. */
  List<Split> group(List<Split> splits, long wanted) {
    return wanted >= splits.size() ? splits : new Rounds(splits, (int) wanted).run();
  }

  private static Stream<String> locations(Split split, Function<Host, String> naming) {
    List<Host> hosts = split.hosts();
    return hosts.isEmpty() || (hosts.size() == 1 && hosts.get(0).name().equals("localhost"))
        ? Stream.of(NO_LOCATION)
        : hosts.stream().map(naming).distinct();
  }

  /** Each location in turn makes one group: first hosts, then racks, and small groups last. */
  private final class Rounds {
    private final List<Split> splits;
    private final boolean[] grouped;
    private final List<Split> groups = new ArrayList<>();
    private long groupWeight;
    private int groupSplits;
    private int left;

    Rounds(List<Split> splits, int wanted) {
      this.splits = splits;
      grouped = new boolean[splits.size()];
      groupWeight = weight(splits) / wanted;
      groupSplits = splits.size() / wanted;
      left = splits.size();
    }

    List<Split> run() {
      Collection<Deque<Integer>> locations = ungroupedBy(Host::name);
      int hosts = locations.size();
      boolean byRack = false;
      boolean allowSmall = false;
      while (left > 0) {
        int made = 0;
        for (Deque<Integer> location : locations) {
          made += makeGroup(location, allowSmall) ? 1 : 0;
        }
        if (byRack || made > 0) {
          allowSmall |= made <= hosts / 10;
        } else if (nodeLocalOnly && !allowSmall) {
          allowSmall = true;
        } else {
          byRack = true;
          locations = ungroupedBy(Host::rack);
          shrinkGroups();
        }
      }
      return groups;
    }

    private void shrinkGroups() {
      long weight = (long) (groupWeight * rackReduction);
      int count = (int) (groupSplits * rackReduction);
      groupWeight = weight > 0 ? weight : groupWeight;
      groupSplits = count > 0 ? count : groupSplits;
    }

    private Collection<Deque<Integer>> ungroupedBy(Function<Host, String> naming) {
      Map<String, Deque<Integer>> byLocation = new TreeMap<>();
      IntStream.range(0, splits.size())
          .filter(i -> !grouped[i])
          .forEach(
              i ->
                  locations(splits.get(i), naming)
                      .forEach(
                          name ->
                              byLocation.computeIfAbsent(name, n -> new ArrayDeque<>()).add(i)));
      return byLocation.values();
    }

    private boolean makeGroup(Deque<Integer> location, boolean allowSmall) {
      List<Integer> members = new ArrayList<>();
      long weight = 0;
      while (!location.isEmpty()) {
        int next = location.element();
        if (!grouped[next]) {
          long after = weight + splits.get(next).weight();
          if (!members.isEmpty()
              && ((byLength && after > groupWeight)
                  || (byCount && members.size() >= groupSplits))) {
            break;
          }
          members.add(next);
          weight = after;
        }
        location.remove();
      }
      boolean small =
          (!byLength || weight < groupWeight / 2) && (!byCount || members.size() < groupSplits / 2);
      if (members.isEmpty() || (location.isEmpty() && small && !allowSmall)) {
        location.addAll(members);
        return false;
      }
      long length = 0;
      for (int member : members) {
        grouped[member] = true;
        length += splits.get(member).length();
      }
      left -= members.size();
      groups.add(new Split(splits.get(members.get(0)).file(), 0, length, weight));
      return true;
    }
  }
}
