package io.hivescout;

import static java.util.Collections.singletonList;

import com.google.gson.JsonParseException;
import io.hivescout.audit.Subject;
import io.hivescout.audit.log.Shelf;
import io.hivescout.history.Memory;
import io.hivescout.history.Observation;
import io.hivescout.history.Past;
import io.hivescout.storage.Deadline;
import io.hivescout.storage.Workers;
import io.hivescout.text.Text;
import java.io.IOException;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The process's history: in memory, and through the audit directory if there is one. */
final class History {
  private static final Logger LOG = LoggerFactory.getLogger(History.class);

  /** How long a directory that failed or was slow is left alone. */
  private static final long REST_NANOS = TimeUnit.SECONDS.toNanos(10);

  private final Memory memory = new Memory();
  private final Shelf shelf;
  private volatile long restsUntil = System.nanoTime();

  History(Shelf shelf) {
    this.shelf = shelf;
  }

  /** Starts reading a statement's stored past, so that it overlaps the listings. */
  Supplier<Past> lookUp(Subject subject, Deadline deadline) throws IOException {
    long key = key(subject);
    if (!shelf.isStored() || System.nanoTime() - restsUntil < 0) {
      return () -> memory.get(key);
    }
    Lookup lookup = new Lookup(key);
    Runnable await = Workers.start(singletonList(lookup), deadline);
    return () -> {
      await.run();
      if (!lookup.done && lookup.hasTakenLong()) {
        restsUntil = System.nanoTime() + REST_NANOS;
      }
      return memory.get(key);
    };
  }

  void learn(Subject subject, List<Observation> run) {
    if (!run.isEmpty()) {
      long key = key(subject);
      shelf.put(name(key), memory.learn(key, System.currentTimeMillis(), run));
    }
  }

  private static long key(Subject subject) {
    return Memory.key(subject.user(), subject.fingerprint());
  }

  private static String name(long key) {
    return String.format("%016x", key);
  }

  private final class Lookup implements Workers.Call {
    private final long key;
    private final long start = System.nanoTime();
    private volatile boolean done;

    Lookup(long key) {
      this.key = key;
    }

    /** One session's tiny budget must not put history out of reach of the others. */
    boolean hasTakenLong() {
      return System.nanoTime() - start > TimeUnit.MILLISECONDS.toNanos(200);
    }

    @Override
    public String store() {
      return "history";
    }

    @Override
    public void run() {
      try {
        shelf.get(name(key)).ifPresent(stored -> memory.restore(key, stored));
        restsUntil = System.nanoTime();
      } catch (JsonParseException damaged) {
        LOG.warn("Scout skips a damaged line of history for {}", name(key));
      } catch (Throwable failure) {
        restsUntil = System.nanoTime() + REST_NANOS;
        LOG.warn("Scout cannot read its history: {}", Text.printable(failure.toString()));
      }
      done = true;
    }
  }
}
