package io.hivescout.audit.log;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FSDataOutputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.security.UserGroupInformation;
import org.apache.hadoop.util.Progressable;

/** The local disk under the scheme {@code faulty}, failing as a test tells it to. */
public final class FaultyFileSystem extends RawLocalFileSystem {
  static final Set<String> users = ConcurrentHashMap.newKeySet();
  static volatile boolean away;
  static volatile boolean full;
  static volatile boolean appends;
  static volatile CompletableFuture<Void> gate = CompletableFuture.completedFuture(null);

  private volatile boolean closed;

  static void heal() {
    users.clear();
    away = false;
    full = false;
    appends = true;
    gate.complete(null);
  }

  static Configuration configuration() {
    Configuration conf = new Configuration(false);
    conf.set("fs.faulty.impl", FaultyFileSystem.class.getName());
    return conf;
  }

  @Override
  public URI getUri() {
    return URI.create("faulty:///");
  }

  @Override
  public boolean exists(Path path) throws IOException {
    connect();
    return super.exists(path);
  }

  /** Hadoop's own status cannot look up an owner under another scheme than {@code file}. */
  @Override
  public FileStatus getFileStatus(Path path) throws IOException {
    FileStatus status =
        FileSystem.getLocal(getConf()).getFileStatus(new Path(path.toUri().getPath()));
    return new FileStatus(
        status.getLen(),
        status.isDirectory(),
        1,
        status.getBlockSize(),
        status.getModificationTime(),
        0,
        status.getPermission(),
        status.getOwner(),
        status.getGroup(),
        makeQualified(path));
  }

  private void connect() throws IOException {
    gate.join();
    users.add(UserGroupInformation.getCurrentUser().getUserName());
    if (away || closed) {
      throw new IOException("Not connected");
    }
  }

  @Override
  public FSDataOutputStream append(Path path, int buffer, Progressable progress)
      throws IOException {
    connect();
    if (!appends) {
      throw new UnsupportedOperationException("No append");
    }
    return super.append(path, buffer, progress);
  }

  @Override
  protected OutputStream createOutputStreamWithMode(Path path, boolean append, FsPermission mode)
      throws IOException {
    return new FilterOutputStream(super.createOutputStreamWithMode(path, append, mode)) {
      @Override
      public void write(byte[] bytes, int offset, int length) throws IOException {
        out.write(bytes, offset, full ? length / 2 : length);
        if (full) {
          throw new IOException("No space left on device");
        }
      }
    };
  }

  @Override
  public void close() throws IOException {
    closed = true;
    super.close();
  }
}
