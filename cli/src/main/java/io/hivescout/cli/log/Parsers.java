package io.hivescout.cli.log;

import static java.util.stream.Collectors.toList;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;

/** Parses lines on a few threads, and hands over the results in order on the caller's. */
final class Parsers implements AutoCloseable {
  private static final int BATCH_BYTES = 128 << 10;
  private static final int THREADS = Math.min(4, Runtime.getRuntime().availableProcessors());

  private final ExecutorService pool = Executors.newFixedThreadPool(THREADS);
  private final Deque<CompletableFuture<List<Optional<Entry>>>> running = new ArrayDeque<>();
  private final Consumer<Optional<Entry>> results;
  private List<byte[]> batch = new ArrayList<>();
  private int batchBytes;

  Parsers(Consumer<Optional<Entry>> results) {
    this.results = results;
  }

  void add(byte[] line) {
    batch.add(line);
    batchBytes += line.length;
    if (batchBytes >= BATCH_BYTES) {
      submit(2 * THREADS);
    }
  }

  void finish() {
    submit(0);
  }

  @Override
  public void close() {
    pool.shutdownNow();
  }

  private void submit(int mostRunning) {
    List<byte[]> lines = batch;
    running.add(
        CompletableFuture.supplyAsync(
            () -> lines.stream().map(Entry::parse).collect(toList()), pool));
    batch = new ArrayList<>();
    batchBytes = 0;
    while (running.size() > mostRunning) {
      running.remove().join().forEach(results);
    }
  }
}
