package io.hivescout.forecast.split;

import static java.util.Collections.emptyList;
import static java.util.Collections.nCopies;
import static java.util.stream.Collectors.toList;

import io.hivescout.listing.Block;
import io.hivescout.listing.Codec;
import io.hivescout.listing.DataFile;
import io.hivescout.listing.Host;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Files that may share splits. Mirrors Hadoop's {@code CombineFileInputFormat}: pieces of blocks
 * are gathered host by host, then rack by rack, and what is left over is gathered last.
 */
final class CombinePool {
  private static final List<Host> NOWHERE = emptyList();

  /** Up to this many orders of hosts and racks are all tried; of more, a sample. */
  private static final int MOST_ORDERS = 16;

  private static final int SAMPLED_ORDERS = 8;

  private final CombineLimits limits;
  private final PieceIndex hosts = new PieceIndex(Host::name);
  private final PieceIndex racks = new PieceIndex(Host::rack);
  private long[] lengths = new long[64];
  private int pieces;
  private int fewestReplicas = Integer.MAX_VALUE;

  CombinePool(CombineLimits limits) {
    this.limits = limits;
  }

  void add(DataFile file) {
    if (file.blocks().isEmpty()) {
      addPiece(file.length(), NOWHERE);
    } else if (file.codec() == Codec.UNSPLITTABLE) {
      addPiece(file.length(), file.hostsAt(0));
    } else {
      TooManySplits.check(pieces, file.length(), limits.max());
      file.blocks().forEach(this::cut);
    }
    for (Block block : file.blocks()) {
      if (block.hosts().size() < file.replication()) {
        fewestReplicas = Math.min(fewestReplicas, block.hosts().size());
      }
    }
  }

  /** A remainder of less than two maximums is halved, to avoid a sliver. */
  private void cut(Block block) {
    long max = limits.max();
    long left = block.length();
    do {
      long piece = max <= 0 || left <= max ? left : left - max < max ? left / 2 : max;
      addPiece(piece, block.hosts());
      left -= piece;
    } while (left > 0);
  }

  private void addPiece(long length, List<Host> replicas) {
    if (pieces == lengths.length) {
      lengths = Arrays.copyOf(lengths, 2 * pieces);
    }
    hosts.add(pieces, replicas);
    racks.add(pieces, replicas.isEmpty() ? Block.NO_LOCALITY : replicas);
    lengths[pieces++] = length;
  }

  /** Whether HDFS is still copying blocks, so that Hive may find them elsewhere. */
  boolean isReplicating() {
    return fewestReplicas < hosts.size() && pieces > 1;
  }

  /** The splits' sizes, in Hadoop's order, if it sees the replicas as they were added. */
  List<Long> splits() {
    return splits(candidates -> 0);
  }

  /** The splits under other orders of the replicas; empty if their order plays no part. */
  List<List<Long>> alternatives() {
    double orders = orders();
    Random random = new Random(pieces);
    Stream<IntUnaryOperator> picks =
        orders <= MOST_ORDERS
            ? IntStream.range(1, (int) orders).mapToObj(CombinePool::digitsOf)
            : nCopies(SAMPLED_ORDERS, (IntUnaryOperator) random::nextInt).stream();
    return picks.map(this::splits).collect(toList());
  }

  /** Whether {@link #alternatives} covers every order that Hadoop could meet. */
  boolean areAlternativesComplete() {
    return orders() <= MOST_ORDERS;
  }

  private double orders() {
    return hosts.orders() * racks.orders();
  }

  /** Picks by a number's digits in mixed bases, so that each number stands for one order. */
  private static IntUnaryOperator digitsOf(int number) {
    AtomicInteger rest = new AtomicInteger(number);
    return base -> rest.getAndUpdate(value -> value / base) % base;
  }

  private List<Long> splits(IntUnaryOperator pick) {
    Gathering gathering = new Gathering();
    gathering.byHost(hosts.queues(pick));
    gathering.byRack(racks.queues(pick));
    return gathering.splits;
  }

  private final class Gathering {
    private final List<Long> splits = new ArrayList<>();
    private final boolean[] taken = new boolean[pieces];
    private final int[] open = new int[pieces];
    private int openPieces;
    private long openSize;

    /** Hosts take turns. Only a host with no split yet may make one of its leftover. */
    void byHost(Deque<PieceIndex.Cursor> turns) {
      while (!turns.isEmpty()) {
        PieceIndex.Cursor host = turns.remove();
        boolean isFirstTurn = host.isAtStart();
        if (fill(host)) {
          turns.add(host);
        } else if (isFirstTurn && reaches(limits.perNode())) {
          close();
        } else {
          for (int i = 0; i < openPieces; i++) {
            taken[open[i]] = false;
          }
          discard();
        }
      }
    }

    void byRack(Deque<PieceIndex.Cursor> turns) {
      List<Integer> overflow = new ArrayList<>();
      while (!turns.isEmpty()) {
        PieceIndex.Cursor rack = turns.remove();
        if (fill(rack)) {
          turns.add(rack);
        } else if (reaches(limits.perRack())) {
          close();
        } else {
          Arrays.stream(open, 0, openPieces).forEach(overflow::add);
          discard();
        }
      }
      overflow.forEach(this::take);
      if (openPieces > 0) {
        close();
      }
    }

    private boolean fill(PieceIndex.Cursor source) {
      while (source.hasNext()) {
        int piece = source.next();
        if (!taken[piece] && take(piece)) {
          return true;
        }
      }
      return false;
    }

    /** Returns whether the piece closed a split, which it does only on reaching the maximum. */
    private boolean take(int piece) {
      taken[piece] = true;
      open[openPieces++] = piece;
      openSize += lengths[piece];
      boolean full = limits.isFull(openSize);
      if (full) {
        close();
      }
      return full;
    }

    private boolean reaches(long minimum) {
      return openPieces > 0 && minimum != 0 && openSize >= minimum;
    }

    private void close() {
      splits.add(openSize);
      discard();
    }

    private void discard() {
      openPieces = 0;
      openSize = 0;
    }
  }
}
