package io.hivescout.sandbox;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/** Keeps sandboxes that start together, in any process, from fetching the same thing at once. */
final class Turns {
  private Turns() {}

  /** What is done in one turn. */
  interface Work {
    void run() throws IOException;
  }

  /** Waits until no one else works on that file or folder. */
  static synchronized void take(Path target, Work work) throws IOException {
    Files.createDirectories(target.resolveSibling(""));
    try (FileChannel lock = FileChannel.open(Path.of(target + ".lock"), CREATE, WRITE)) {
      lock.lock();
      work.run();
    }
  }
}
