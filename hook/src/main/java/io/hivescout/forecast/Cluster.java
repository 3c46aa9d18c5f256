package io.hivescout.forecast;

import static java.util.Arrays.asList;
import static java.util.Collections.singletonList;
import static java.util.stream.Collectors.toList;

import io.hivescout.forecast.flow.Lean;
import io.hivescout.listing.Block;
import io.hivescout.listing.DataFile;
import io.hivescout.listing.Directory;
import io.hivescout.listing.Host;
import io.hivescout.listing.Storage;
import io.hivescout.plan.Input;
import io.hivescout.settings.HiveKey;
import io.hivescout.settings.HiveSettings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** What the listings and settings suggest about the machines. */
final class Cluster {
  private static final List<String> SCHEMES_WITH_LOCALITY =
      asList("hdfs:", "viewfs:", "webhdfs:", "ofs:", "o3fs:", "maprfs:");
  private static final int BLOCKS_TO_SAMPLE = 5000;
  private static final int TYPICAL_HOSTS = 10;
  private static final long TYPICAL_NODE_MB = 8192;
  private static final long DEFAULT_CONTAINER_MB = 1024;
  private static final long VERY_MANY_SLOTS = 100_000;

  private final OptionalLong statedSlots;
  private final List<Host> hosts;
  private final boolean sawEveryHost;
  private final Map<Integer, List<Host>> loners = new HashMap<>();

  Cluster(List<Input> inputs, Storage storage, OptionalLong statedSlots) {
    this.statedSlots = statedSlots;
    Set<Host> seen = new LinkedHashSet<>();
    int replicas = 0;
    for (int i = 0; i < inputs.size() && replicas < BLOCKS_TO_SAMPLE; i++) {
      String path = inputs.get(i).path();
      for (DataFile file :
          storage
              .contents(path)
              .filter(contents -> hasLocality(path))
              .orElse(Directory.EMPTY)
              .visibleFiles(true)) {
        for (Block block : file.blocks()) {
          seen.addAll(block.hosts());
          replicas += block.hosts().size();
        }
      }
    }
    hosts = seen.isEmpty() ? someHosts(TYPICAL_HOSTS) : new ArrayList<>(seen);
    sawEveryHost = !seen.isEmpty() && replicas >= 4 * seen.size();
  }

  static boolean hasLocality(String path) {
    return SCHEMES_WITH_LOCALITY.contains(path.substring(0, path.indexOf(':') + 1));
  }

  /** In local mode Tez runs in this JVM and takes its heap for the cluster's memory. */
  boolean areSlotsKnown(HiveSettings settings) {
    return settings.flag(HiveKey.TEZ_LOCAL_MODE)
        && !settings.text(HiveKey.EXECUTION_MODE).equals("llap");
  }

  /** What an administrator states comes first, then what earlier runs met, then the hosts seen. */
  long slots(HiveSettings settings, Experience experience, Lean lean) {
    long container =
        positive(
            settings.number(HiveKey.TEZ_CONTAINER_MB),
            positive(settings.number(HiveKey.MAP_MEMORY_MB), DEFAULT_CONTAINER_MB));
    if (areSlotsKnown(settings)) {
      return (Runtime.getRuntime().maxMemory() >> 20) / container;
    }
    long ofHosts =
        hosts.size()
            * positive(settings.number(HiveKey.NODE_MEMORY_MB), TYPICAL_NODE_MB)
            / container;
    long guess =
        statedSlots.orElse(
            experience.slots().map(slots -> Math.round(slots.value())).orElse(ofHosts));
    return (long) lean.pick(1, (double) Math.min(guess, VERY_MANY_SLOTS), VERY_MANY_SLOTS);
  }

  /** Gives files blocks: all on one host, at random, or as scattered as they can be. */
  UnaryOperator<DataFile> placement(Lean lean) {
    Random random = new Random(hosts.size());
    AtomicInteger turn = new AtomicInteger();
    return file -> {
      if (!hasLocality(file.directory())) {
        return file.withBlocks(singletonList(new Block(file.length(), Block.NO_LOCALITY)));
      }
      int replicas = Math.max(1, Math.min(file.replication(), hosts.size()));
      long blockSize = Math.max(file.blockSize(), file.length() / BLOCKS_TO_SAMPLE + 1);
      List<Block> blocks = new ArrayList<>(1);
      for (long left = file.length(); left > 0; left -= blockSize) {
        List<Host> holders =
            lean == Lean.LOW
                ? hosts.subList(0, 1)
                : lean == Lean.LIKELY
                    ? anyOf(replicas, random)
                    : scattered(turn.getAndIncrement(), replicas);
        blocks.add(new Block(Math.min(left, blockSize), holders));
      }
      return file.withBlocks(blocks);
    };
  }

  private List<Host> anyOf(int replicas, Random random) {
    List<Host> chosen = new ArrayList<>(replicas);
    while (chosen.size() < replicas) {
      Host host = hosts.get(random.nextInt(hosts.size()));
      if (!chosen.contains(host)) {
        chosen.add(host);
      }
    }
    return chosen;
  }

  /** The last hosts to be visited find every block taken, as each has other replicas. */
  private List<Host> scattered(int turn, int replicas) {
    int reach =
        sawEveryHost ? hosts.size() - replicas + 1 : 4 * Math.max(TYPICAL_HOSTS, hosts.size());
    return loners.computeIfAbsent(
        turn % reach, i -> singletonList(Host.of("host" + i, hosts.get(i % hosts.size()).rack())));
  }

  private static List<Host> someHosts(int count) {
    return IntStream.range(0, count)
        .mapToObj(i -> Host.of("host" + i, Host.DEFAULT_RACK))
        .collect(toList());
  }

  private static long positive(long value, long otherwise) {
    return value > 0 ? value : otherwise;
  }
}
