package io.hivescout.listing;

import static java.util.Collections.singletonList;

import java.util.List;

/** A stretch of a file and where its replicas are. */
public final class Block {
  /** What file systems without locality report. */
  public static final List<Host> NO_LOCALITY =
      singletonList(Host.of("localhost", Host.DEFAULT_RACK));

  private final long length;
  private final List<Host> hosts;

  public Block(long length, List<Host> hosts) {
    this.length = length;
    this.hosts = hosts;
  }

  public long length() {
    return length;
  }

  /** In no lasting order: HDFS shuffles them for each caller. */
  public List<Host> hosts() {
    return hosts;
  }
}
