package io.hivescout.sandbox.stopwatch;

import java.io.IOException;
import java.net.URI;
import java.util.Random;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.util.Progressable;

/**
 * An object store whose listings are computed, for tables too large to write. Under {@code
 * made-up://<files>-<millis>/}, every directory named like a partition holds that many files of 1
 * to 63 MB, and takes Scout that long to list.
 */
public final class MadeUpFileSystem extends FileSystem {
  private static final long BLOCK_SIZE = 128 << 20;

  /** Calls of all instances: listings, and those about a single file. */
  static final AtomicLong LISTINGS = new AtomicLong();

  static final AtomicLong FILE_CALLS = new AtomicLong();

  private URI uri = URI.create("made-up:///");
  private int files;
  private long delayMillis;

  @Override
  public void initialize(URI name, Configuration conf) throws IOException {
    super.initialize(name, conf);
    setConf(conf);
    uri = name.resolve("/");
    String[] numbers = name.getAuthority().split("-", -1);
    files = Integer.parseInt(numbers[0]);
    delayMillis = Long.parseLong(numbers[1]);
  }

  @Override
  public URI getUri() {
    return uri;
  }

  @Override
  public FileStatus[] listStatus(Path path) {
    LISTINGS.incrementAndGet();
    if (Thread.currentThread().getName().startsWith("scout-")) {
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(delayMillis));
    }
    if (isDataFile(path)) {
      return new FileStatus[] {status(path)};
    }
    FileStatus[] listing = new FileStatus[path.getName().contains("=") ? files : 0];
    for (int i = 0; i < listing.length; i++) {
      listing[i] = status(new Path(path, "part-" + i));
    }
    return listing;
  }

  @Override
  public FileStatus getFileStatus(Path path) {
    FILE_CALLS.incrementAndGet();
    return status(path);
  }

  private static FileStatus status(Path path) {
    boolean file = isDataFile(path);
    long seed = path.toUri().getPath().hashCode() * 0x9E3779B97F4A7C15L;
    long length = file ? 1_000_000 + new Random(seed).nextInt(62_000_000) : 0;
    return new FileStatus(length, !file, 1, BLOCK_SIZE, 1, path);
  }

  private static boolean isDataFile(Path path) {
    return path.getName().startsWith("part-");
  }

  @Override
  public boolean mkdirs(Path path, FsPermission permission) {
    return true;
  }

  @Override
  public Path getWorkingDirectory() {
    return new Path(uri);
  }

  @Override
  public void setWorkingDirectory(Path path) {}

  @Override
  public boolean delete(Path path, boolean recursive) {
    return false;
  }

  @Override
  public boolean rename(Path from, Path to) {
    return false;
  }

  @Override
  public FSDataInputStream open(Path path, int bufferSize) throws IOException {
    FILE_CALLS.incrementAndGet();
    throw new IOException("made-up files have no contents");
  }

  @Override
  public FSDataOutputStream append(Path path, int bufferSize, Progressable progress)
      throws IOException {
    throw new IOException("made-up files cannot be written");
  }

  @Override
  public FSDataOutputStream create(
      Path path,
      FsPermission permission,
      boolean overwrite,
      int bufferSize,
      short replication,
      long blockSize,
      Progressable progress)
      throws IOException {
    return append(path, bufferSize, progress);
  }
}
