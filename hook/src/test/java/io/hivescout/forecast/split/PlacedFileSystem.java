package io.hivescout.forecast.split;

import io.hivescout.listing.Host;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.URI;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.UnaryOperator;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;

/** Local files that report blocks and replicas as HDFS does. */
public final class PlacedFileSystem extends RawLocalFileSystem {
  static final URI ROOT = URI.create("placed:///");

  record Placement(long blockSize, List<List<Host>> replicas) {}

  private final Map<File, Placement> placements = new ConcurrentHashMap<>();
  private volatile UnaryOperator<List<Host>> shuffle = UnaryOperator.identity();

  /** Forgets all placements. From now on, each caller gets a block's replicas in a new order. */
  void reset(UnaryOperator<List<Host>> shuffle) {
    placements.clear();
    this.shuffle = shuffle;
  }

  void place(File file, Placement placement) {
    placements.put(file, placement);
  }

  @Override
  public URI getUri() {
    return ROOT;
  }

  @Override
  public String getScheme() {
    return ROOT.getScheme();
  }

  @Override
  public FileStatus[] listStatus(Path path) throws IOException {
    FileStatus[] statuses = super.listStatus(path);
    Arrays.sort(statuses);
    return statuses;
  }

  @Override
  public FileStatus getFileStatus(Path path) throws IOException {
    File file = pathToFile(path);
    if (!file.exists()) {
      throw new FileNotFoundException(path.toString());
    }
    Placement placement = placements.get(file);
    if (placement == null) {
      return new FileStatus(0, true, 0, 0, 0, makeQualified(path));
    }
    int replication = placement.replicas.isEmpty() ? 1 : placement.replicas.get(0).size();
    return new FileStatus(
        file.length(), false, replication, placement.blockSize, 0, makeQualified(path));
  }

  @Override
  public BlockLocation[] getFileBlockLocations(FileStatus file, long start, long length) {
    Placement placement = placements.get(pathToFile(file.getPath()));
    BlockLocation[] blocks = new BlockLocation[placement.replicas.size()];
    for (int i = 0; i < blocks.length; i++) {
      List<Host> hosts = shuffle.apply(placement.replicas.get(i));
      String[] names = hosts.stream().map(Host::name).toArray(String[]::new);
      String[] topology =
          hosts.stream().map(host -> host.rack() + "/" + host.name()).toArray(String[]::new);
      long offset = i * placement.blockSize;
      long size = Math.min(placement.blockSize, file.getLen() - offset);
      blocks[i] = new BlockLocation(names, names, topology, offset, size);
    }
    return blocks;
  }
}
