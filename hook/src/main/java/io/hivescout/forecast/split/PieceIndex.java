package io.hivescout.forecast.split;

import static java.util.Objects.requireNonNull;

import io.hivescout.listing.Host;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;

/**
 * The pieces that each host, or each rack, holds.
 *
 * <p>Hadoop visits hosts in the order of a {@code HashMap} of their names. That order depends on
 * the order of replicas only where two names collide and are first met on the same block.
 */
final class PieceIndex {
  private final Function<Host, String> naming;
  private final Map<String, Pieces> byName = new HashMap<>();
  private final List<List<String>> firstMetTogether = new ArrayList<>();

  PieceIndex(Function<Host, String> naming) {
    this.naming = naming;
  }

  void add(int piece, List<Host> replicas) {
    List<String> newcomers = null;
    for (int i = 0; i < replicas.size(); i++) {
      String name = naming.apply(replicas.get(i));
      Pieces pieces = byName.get(name);
      if (pieces == null) {
        pieces = new Pieces();
        byName.put(name, pieces);
        if (newcomers == null) {
          newcomers = new ArrayList<>();
          firstMetTogether.add(newcomers);
        }
        newcomers.add(name);
      }
      pieces.add(piece);
    }
  }

  int size() {
    return byName.size();
  }

  /** In how many orders Hadoop could visit the names. */
  double orders() {
    return Arrays.stream(candidates()).asDoubleStream().reduce(1, (a, b) -> a * b);
  }

  /** The queues in one of those orders. Among n candidates, {@code pick} chooses 0 to n - 1. */
  Deque<Cursor> queues(IntUnaryOperator pick) {
    List<String> names = visitingOrder(replicas -> {});
    int[] candidates = candidates();
    Deque<Cursor> queues = new ArrayDeque<>();
    for (int place = 0; place < names.size(); place++) {
      Collections.swap(names, place, place + pick.applyAsInt(candidates[place]));
      queues.add(new Cursor(requireNonNull(byName.get(names.get(place)))));
    }
    return queues;
  }

  /**
   * For each place in the visiting order, how many names from there on could take it. Names that
   * tie stand together, and reversing every block's replicas puts the last of them first.
   */
  private int[] candidates() {
    List<String> forward = visitingOrder(replicas -> {});
    List<String> backward = visitingOrder(Collections::reverse);
    int[] candidates = new int[forward.size()];
    int lastTied = 0;
    for (int place = 0; place < candidates.length; place++) {
      String rival = backward.get(place);
      lastTied =
          Math.max(lastTied, rival.equals(forward.get(place)) ? place : forward.indexOf(rival));
      candidates[place] = lastTied - place + 1;
    }
    return candidates;
  }

  private List<String> visitingOrder(Consumer<List<String>> reorder) {
    Set<String> names = new HashSet<>();
    for (List<String> together : firstMetTogether) {
      List<String> reordered = new ArrayList<>(together);
      reorder.accept(reordered);
      names.addAll(reordered);
    }
    return new ArrayList<>(names);
  }

  private static final class Pieces {
    private int[] ids = new int[8];
    private int size;

    void add(int piece) {
      if (size == ids.length) {
        ids = Arrays.copyOf(ids, 2 * size);
      }
      ids[size++] = piece;
    }
  }

  /** A position among one host's or rack's pieces. */
  static final class Cursor {
    private final Pieces pieces;
    private int position;

    private Cursor(Pieces pieces) {
      this.pieces = pieces;
    }

    boolean isAtStart() {
      return position == 0;
    }

    boolean hasNext() {
      return position < pieces.size;
    }

    int next() {
      return pieces.ids[position++];
    }
  }
}
