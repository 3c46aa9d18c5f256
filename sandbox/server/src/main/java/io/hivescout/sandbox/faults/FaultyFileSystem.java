package io.hivescout.sandbox.faults;

import io.hivescout.sandbox.protocol.Fault;
import java.io.FileNotFoundException;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import org.apache.hadoop.fs.FSDataInputStream;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;

/**
 * The local disk under the scheme {@code faulty}. Its calls are described to {@link Faults} as
 * {@code list}, {@code open} or {@code write}, a space and the path.
 */
public final class FaultyFileSystem extends RawLocalFileSystem {
  private static final long BLOCK_BYTES = 32 << 20;

  @Override
  public URI getUri() {
    return URI.create("faulty:///");
  }

  @Override
  public String getScheme() {
    return "faulty";
  }

  @Override
  public FileStatus[] listStatus(Path path) throws IOException {
    Faults.strikeScout("list " + pathToFile(path));
    return super.listStatus(path);
  }

  @Override
  public FSDataInputStream open(Path path, int bufferBytes) throws IOException {
    if (Faults.strikeScout("open " + pathToFile(path)) != Fault.CORRUPT) {
      return super.open(path, bufferBytes);
    }
    byte[] rubbish = new byte[(int) pathToFile(path).length()];
    Arrays.fill(rubbish, (byte) 0x7f);
    return super.open(
        new Path(Files.write(Files.createTempFile("rubbish", ""), rubbish).toString()),
        bufferBytes);
  }

  @Override
  protected OutputStream createOutputStreamWithMode(Path path, boolean append, FsPermission mode)
      throws IOException {
    boolean full = Faults.strikeScout("write " + pathToFile(path)) == Fault.FULL;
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

  /** Hadoop's own status cannot look up an owner under another scheme than {@code file}. */
  @Override
  public FileStatus getFileStatus(Path path) throws IOException {
    try {
      PosixFileAttributes file =
          Files.readAttributes(pathToFile(path).toPath(), PosixFileAttributes.class);
      return new FileStatus(
          file.size(),
          file.isDirectory(),
          1,
          BLOCK_BYTES,
          file.lastModifiedTime().toMillis(),
          0,
          FsPermission.valueOf("-" + PosixFilePermissions.toString(file.permissions())),
          file.owner().getName(),
          file.group().getName(),
          makeQualified(path));
    } catch (NoSuchFileException missing) {
      throw new FileNotFoundException(path.toString());
    }
  }
}
