package io.hivescout.storage;

import static java.util.Arrays.asList;
import static java.util.Collections.emptyList;
import static java.util.Collections.singletonList;

import io.hivescout.listing.Block;
import io.hivescout.listing.DataFile;
import io.hivescout.listing.Directory;
import io.hivescout.listing.Host;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentMap;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicLong;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.BlockLocation;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.LocatedFileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RemoteIterator;

/** Lists directories with one call each and none for a file. Safe to share among threads. */
final class Lister {
  /** Bounds the memory that one statement's listings take, at roughly 200 MB. */
  private static final long MOST_ENTRIES = 1_000_000;

  private final Configuration conf;

  private final long since;
  private final ConcurrentMap<String, Host> hosts = new ConcurrentHashMap<>();
  private final AtomicLong entries = new AtomicLong();

  /** Lists only files that were last written at or after {@code since}, in epoch milliseconds. */
  Lister(Configuration conf, long since) {
    this.since = since;
    this.conf = conf;
  }

  boolean isFull() {
    return entries.get() > MOST_ENTRIES;
  }

  /** Everything beneath a path, or the file that it names. */
  Directory list(String location, boolean withPlacement, Deadline deadline)
      throws IOException, TimeoutException {
    checkLimits(deadline);
    Path path = new Path(location);
    return list(path.getFileSystem(conf), path, withPlacement, deadline);
  }

  private Directory list(FileSystem fs, Path path, boolean withPlacement, Deadline deadline)
      throws IOException, TimeoutException {
    Codecs codecs = Codecs.of(conf);
    List<DataFile> files = new ArrayList<>();
    List<Path> subdirectories = new ArrayList<>();
    List<Integer> filesBeforeChild = new ArrayList<>();
    String location = path.toString();
    boolean local = location.startsWith("file:") || location.startsWith("nullscan:");
    try {
      RemoteIterator<? extends FileStatus> statuses =
          local
              ? over(fs.listStatus(path))
              : withPlacement ? fs.listLocatedStatus(path) : fs.listStatusIterator(path);
      while (statuses.hasNext()) {
        FileStatus status = statuses.next();
        if (status.isDirectory()) {
          subdirectories.add(status.getPath());
          filesBeforeChild.add(files.size());
        } else if (isRecent(status.getModificationTime())) {
          String name = status.getPath().getName();
          boolean isPathItself =
              location.endsWith(name) && status.getPath().depth() == path.depth();
          List<Block> blocks = blocks(status, local);
          files.add(
              DataFile.of(
                  isPathItself ? path.getParent().toString() : location,
                  name,
                  status.getLen(),
                  status.getBlockSize(),
                  status.getReplication(),
                  codecs.of(name),
                  blocks));
          entries.addAndGet(Math.max(1, blocks.size()));
        }
        checkLimits(deadline);
      }
    } catch (FileNotFoundException e) {
      return Directory.EMPTY;
    }
    List<Directory> children = new ArrayList<>();
    for (Path subdirectory : subdirectories) {
      children.add(list(fs, subdirectory, withPlacement, deadline));
    }
    return new Directory(path.getName(), files, children, filesBeforeChild);
  }

  /** Some stores keep whole seconds only. */
  private boolean isRecent(long modified) {
    return modified + (modified % 1000 == 0 ? 999 : 0) >= since;
  }

  private void checkLimits(Deadline deadline) throws TimeoutException {
    if (deadline.hasPassed() || isFull()) {
      throw new TimeoutException();
    }
  }

  /** A local file is one block. Asking for its location would cost a process for each file. */
  private List<Block> blocks(FileStatus status, boolean local) throws IOException {
    if (status.getLen() == 0 || !(local || status instanceof LocatedFileStatus)) {
      return emptyList();
    }
    if (local) {
      return singletonList(new Block(status.getLen(), Block.NO_LOCALITY));
    }
    BlockLocation[] locations = ((LocatedFileStatus) status).getBlockLocations();
    if (locations == null) {
      return emptyList();
    }
    Block[] blocks = new Block[locations.length];
    for (int i = 0; i < blocks.length; i++) {
      blocks[i] = new Block(locations[i].getLength(), hosts(locations[i]));
    }
    return asList(blocks);
  }

  private List<Host> hosts(BlockLocation location) throws IOException {
    String[] names = location.getHosts();
    String[] topology = location.getTopologyPaths();
    Host[] replicas = new Host[names.length];
    for (int i = 0; i < names.length; i++) {
      String node = topology.length == 0 ? Host.DEFAULT_RACK + "/" + names[i] : topology[i];
      Host host = hosts.get(node);
      if (host == null) {
        host = Host.of(names[i], node.substring(0, Math.max(0, node.lastIndexOf('/'))));
        hosts.put(node, host);
      }
      replicas[i] = host;
    }
    return asList(replicas);
  }

  private static RemoteIterator<FileStatus> over(FileStatus[] statuses) {
    Iterator<FileStatus> iterator = asList(statuses).iterator();
    return new RemoteIterator<FileStatus>() {
      @Override
      public boolean hasNext() {
        return iterator.hasNext();
      }

      @Override
      public FileStatus next() {
        return iterator.next();
      }
    };
  }
}
