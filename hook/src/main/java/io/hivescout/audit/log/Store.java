package io.hivescout.audit.log;

import java.io.ByteArrayOutputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.URI;
import java.nio.channels.Channels;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Paths;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.EnumSet;
import java.util.UUID;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.ChecksumFileSystem;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsAction;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.io.IOUtils;
import org.apache.hadoop.security.UserGroupInformation;

/** A connection to the audit directory's file system. */
final class Store {
  private static final FsPermission PRIVATE_FOLDER = new FsPermission((short) 0700);
  private static final String SYSTEM_USER = System.getProperty("user.name");
  private static final FsPermission OWNER_ONLY = new FsPermission((short) 0600);
  private static final FsPermission SHARED = new FsPermission((short) 01777);
  private static final int BUFFER_BYTES = 64 << 10;

  private final FileSystem fs;
  private final Path root;

  /** Opens a private connection, which must be closed. */
  Store(Destination destination) throws IOException {
    this(connect(destination), destination);
  }

  private Store(FileSystem opened, Destination destination) {
    // A checksummed file system cannot append, and leaves .crc files that others can read.
    fs =
        opened instanceof ChecksumFileSystem
            ? ((ChecksumFileSystem) opened).getRawFileSystem()
            : opened;
    Path directory = new Path(destination.directory);
    // Hadoop would start a relative local path at user.dir, which SET system: can overwrite.
    root =
        fs.makeQualified(
            directory.isAbsolute() || !"file".equals(fs.getUri().getScheme())
                ? directory
                : new Path(Paths.get("").toAbsolutePath().toString(), directory));
  }

  /** Borrows the connection in Hadoop's cache, which must not be closed. */
  static Store shared(Destination destination) throws IOException {
    return new Store(
        new Path(destination.directory).getFileSystem(destination.configuration.get()),
        destination);
  }

  private static FileSystem connect(Destination destination) throws IOException {
    Path directory = new Path(destination.directory);
    Configuration conf = new Configuration(destination.configuration.get());
    conf.setClassLoader(FileSystem.class.getClassLoader());
    // Whatever is in Hadoop's cache, even from newInstance, is closed by closeAllForUGI and at
    // exit.
    URI uri =
        directory.toUri().getScheme() == null ? FileSystem.getDefaultUri(conf) : directory.toUri();
    conf.setBoolean("fs." + uri.getScheme() + ".impl.disable.cache", true);
    // Otherwise an append fails on a cluster that has no datanode to spare.
    conf.setBoolean("dfs.client.block.write.replace-datanode-on-failure.best-effort", true);
    // Closing polls the NameNode with doubling pauses. HDFS starts at 400 ms; this is as patient.
    conf.setInt("dfs.client.block.write.locateFollowingBlock.initial.delay.ms", 50);
    conf.setInt("dfs.client.block.write.locateFollowingBlock.retries", 8);
    return FileSystem.get(uri, conf);
  }

  OutputStream create(String folder, String name) throws IOException {
    makeFolder(new Path(root, folder));
    return createFile(folder, name);
  }

  private OutputStream createFile(String folder, String name) throws IOException {
    Path file = path(folder, name);
    if (isLocal(file)) {
      // Hadoop sets a local file's mode after creating it, by when anyone may have it open.
      return Channels.newOutputStream(
          Files.newByteChannel(
              local(file),
              EnumSet.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE),
              PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------"))));
    }
    return fs.create(
        file,
        OWNER_ONLY,
        false,
        BUFFER_BYTES,
        fs.getDefaultReplication(file),
        fs.getDefaultBlockSize(file),
        null);
  }

  /**
   * Whoever owns the day's folder can put a file of their own, or a link, in the place of Scout's.
   *
   * @param owner the file's {@link #owner} when it was new
   */
  OutputStream append(String folder, String name, String owner) throws IOException {
    Path file = path(folder, name);
    if (!owner(file).equals(owner)) {
      throw new FileNotFoundException(file + " was replaced");
    }
    return fs.append(file, BUFFER_BYTES);
  }

  String owner(String folder, String name) throws IOException {
    return owner(path(folder, name));
  }

  /** Takes a file back to an earlier length, and deletes it if that is none. */
  void cutBack(String folder, String name, String owner, long length) throws IOException {
    Path file = path(folder, name);
    if (length == 0) {
      fs.delete(file, false);
    } else if (owner(file).equals(owner) && fs.getFileStatus(file).getLen() > length) {
      fs.truncate(file, length);
    }
  }

  void deleteBefore(Instant cutoff, Layout layout) throws IOException {
    new Expiry(fs, cutoff, layout).sweep(root);
  }

  /** Makes a folder for the login user alone, inside one that all users share. */
  void makePrivateFolder(String folder) throws IOException {
    if (!hasPrivateFolder(folder)) {
      Path path = new Path(root, folder);
      makeFolder(path.getParent());
      fs.mkdirs(path, PRIVATE_FOLDER);
    }
  }

  /** Throws if the folder exists but is someone else's, who could plant or read its files. */
  boolean hasPrivateFolder(String folder) throws IOException {
    Path path = new Path(root, folder);
    if (!fs.exists(path)) {
      return false;
    }
    String owner = owner(path);
    if (!owner.isEmpty()
        && !owner.equals(
            isLocal(path) ? SYSTEM_USER : UserGroupInformation.getLoginUser().getShortUserName())) {
      throw new IOException(path + " belongs to " + owner);
    }
    return true;
  }

  /** A whole file as text; empty if it is missing. */
  String read(String folder, String name) throws IOException {
    ByteArrayOutputStream content = new ByteArrayOutputStream();
    try (InputStream in = fs.open(path(folder, name))) {
      IOUtils.copyBytes(in, content, BUFFER_BYTES, false);
    } catch (FileNotFoundException missing) {
      return "";
    }
    return content.toString("UTF-8");
  }

  /** Readers see the old file, the new one or for a moment none, but never a part. */
  void replace(String folder, String name, byte[] content) throws IOException {
    String draft = "." + name + "-" + UUID.randomUUID();
    boolean replaced = false;
    try {
      try (OutputStream out = createFile(folder, draft)) {
        out.write(content);
      }
      replaced =
          fs.rename(path(folder, draft), path(folder, name))
              || (fs.delete(path(folder, name), false)
                  && fs.rename(path(folder, draft), path(folder, name)));
    } finally {
      if (!replaced) {
        fs.delete(path(folder, draft), false);
      }
    }
  }

  void closeQuietly() {
    try {
      fs.close();
    } catch (Throwable failure) {
      Spool.LOG.debug("Scout could not close the file system of {}", root, failure);
    }
  }

  /** Makes a folder in the directory, which lets in the same users as the directory does. */
  private void makeFolder(Path folder) throws IOException {
    if (!fs.exists(folder)) {
      make(root, SHARED);
      FsPermission mode = fs.getFileStatus(root).getPermission();
      make(folder, mode.getOtherAction().implies(FsAction.WRITE) ? SHARED : mode);
    }
  }

  /** A folder that exists keeps the mode that it was given. */
  private void make(Path folder, FsPermission mode) throws IOException {
    if (fs.exists(folder)) {
      return;
    }
    if (!fs.mkdirs(folder)) {
      throw new FileNotFoundException("Cannot create " + folder);
    }
    try {
      fs.setPermission(folder, mode);
    } catch (IOException | UnsupportedOperationException e) {
      // Another user made it in the same moment, or the store has no modes.
      Spool.LOG.debug("Scout could not set the mode of {}", folder, e);
    }
  }

  /** As the store names it. Hadoop would start a process to ask a local disk. */
  private String owner(Path path) throws IOException {
    try {
      return isLocal(path)
          ? Files.getOwner(local(path), LinkOption.NOFOLLOW_LINKS).getName()
          : fs.getFileStatus(path).getOwner();
    } catch (NoSuchFileException missing) {
      throw new FileNotFoundException(missing.getMessage());
    }
  }

  private static boolean isLocal(Path path) {
    return "file".equals(path.toUri().getScheme());
  }

  private static java.nio.file.Path local(Path path) {
    return Paths.get(path.toUri().getPath());
  }

  private Path path(String folder, String name) {
    return new Path(new Path(root, folder), name);
  }
}
