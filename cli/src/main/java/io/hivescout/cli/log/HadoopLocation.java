package io.hivescout.cli.log;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.NoSuchFileException;
import java.util.List;
import java.util.stream.Stream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** A location that the installed Hadoop reads, with its configuration and the caller's login. */
final class HadoopLocation implements Location {
  private final FileSystem files;
  private final FileStatus status;

  private HadoopLocation(FileSystem files, FileStatus status) {
    this.files = files;
    this.status = status;
  }

  /** All that a pattern matches, since the shell cannot expand one here. */
  static List<Location> of(String pattern) throws IOException {
    Path path = new Path(pattern);
    FileSystem files = path.getFileSystem(new Configuration());
    FileStatus[] matches = files.globStatus(path);
    if (matches == null || matches.length == 0) {
      throw new NoSuchFileException(pattern);
    }
    return wrap(files, matches);
  }

  private static List<Location> wrap(FileSystem files, FileStatus[] statuses) {
    return Stream.of(statuses)
        .<Location>map(each -> new HadoopLocation(files, each))
        .collect(toList());
  }

  @Override
  public String name() {
    return status.getPath().getName();
  }

  @Override
  public boolean isFolder() {
    return status.isDirectory();
  }

  @Override
  public long size() {
    return status.getLen();
  }

  @Override
  public List<Location> children() throws IOException {
    return wrap(files, files.listStatus(status.getPath()));
  }

  @Override
  public InputStream open() throws IOException {
    return files.open(status.getPath());
  }

  @Override
  public String toString() {
    return status.getPath().toString();
  }
}
