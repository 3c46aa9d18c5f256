package io.hivescout.audit.log;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;

/** Notes in the next record that is written how many have missed the directory before it. */
final class DropCount implements Outlet {
  private final Outlet directory;
  private final AtomicLong dropped = new AtomicLong();

  DropCount(Outlet directory) {
    this.directory = directory;
  }

  /** Safe to call from any thread. */
  void increment() {
    dropped.incrementAndGet();
  }

  @Override
  public void write(List<byte[]> lines) throws IOException, InterruptedException {
    long count = dropped.get();
    String first = count == 0 ? "" : new String(lines.get(0), UTF_8);
    if (!first.endsWith("}\n")) {
      directory.write(lines);
      return;
    }
    List<byte[]> noted = new ArrayList<>(lines);
    noted.set(
        0,
        (first.substring(0, first.length() - 2) + ",\"dropped\":" + count + "}\n").getBytes(UTF_8));
    directory.write(noted);
    dropped.addAndGet(-count);
  }

  @Override
  public Duration pause() {
    return directory.pause();
  }

  @Override
  public void expire() {
    directory.expire();
  }

  @Override
  public void close() {
    directory.close();
  }

  @Override
  public String toString() {
    return directory.toString();
  }
}
