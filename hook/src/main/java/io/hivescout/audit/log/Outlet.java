package io.hivescout.audit.log;

import java.io.IOException;
import java.time.Duration;
import java.util.List;

/** Where a spool's lines go. Used from one thread at a time. */
interface Outlet {
  void write(List<byte[]> lines) throws IOException, InterruptedException;

  /** How long to gather lines after a batch. */
  Duration pause();

  /** Tidies up after a batch, now and then. */
  default void expire() {}

  /** Lets go of the file system; the next batch reconnects. */
  void close();
}
