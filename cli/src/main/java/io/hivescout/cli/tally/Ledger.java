package io.hivescout.cli.tally;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** Tallies by key within a budget of bytes. When that is spent, the least important half goes. */
final class Ledger<K, V> {
  private final Map<K, V> tallies = new HashMap<>();
  private final long budget;
  private final Comparator<V> importance;
  private final ToLongFunction<V> size;
  private long spent;
  private boolean forgot;

  Ledger(long budget, Comparator<V> importance, ToLongFunction<V> size) {
    this.budget = budget;
    this.importance = importance;
    this.size = size;
  }

  void update(K key, Supplier<V> start, Consumer<V> change) {
    V tally = tallies.get(key);
    if (tally == null) {
      tally = start.get();
      tallies.put(key, tally);
    } else {
      spent -= size.applyAsLong(tally);
    }
    change(tally, change);
  }

  void updateIfKept(K key, Consumer<V> change) {
    V tally = tallies.get(key);
    if (tally != null) {
      spent -= size.applyAsLong(tally);
      change(tally, change);
    }
  }

  Stream<V> stream() {
    return tallies.values().stream();
  }

  boolean forgot() {
    return forgot;
  }

  private void change(V tally, Consumer<V> change) {
    change.accept(tally);
    spent += size.applyAsLong(tally);
    if (spent > budget) {
      forgetHalf();
    }
  }

  private void forgetHalf() {
    forgot = true;
    List<Map.Entry<K, V>> entries = new ArrayList<>(tallies.entrySet());
    entries.sort(Map.Entry.comparingByValue(importance));
    for (Map.Entry<K, V> entry : entries) {
      if (spent <= budget / 2) {
        return;
      }
      spent -= size.applyAsLong(entry.getValue());
      tallies.remove(entry.getKey());
    }
  }
}
