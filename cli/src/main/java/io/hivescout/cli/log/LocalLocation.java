package io.hivescout.cli.log;

import static java.util.stream.Collectors.toList;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.List;
import java.util.stream.Stream;

/** A location that needs no Hadoop. */
final class LocalLocation implements Location {
  private final Path path;

  private LocalLocation(Path path) {
    this.path = path;
  }

  static Location of(String typed) throws IOException {
    Path path = Paths.get(typed.replaceFirst("^file:(//(localhost)?)?", ""));
    path.getFileSystem().provider().checkAccess(path, AccessMode.READ);
    return new LocalLocation(path);
  }

  @Override
  public String name() {
    return String.valueOf(path.getFileName());
  }

  @Override
  public boolean isFolder() {
    return Files.isDirectory(path);
  }

  @Override
  public long size() throws IOException {
    return Files.size(path);
  }

  @Override
  public List<Location> children() throws IOException {
    try (Stream<Path> children = Files.list(path)) {
      return children.<Location>map(LocalLocation::new).collect(toList());
    }
  }

  @Override
  public InputStream open() throws IOException {
    return Files.newInputStream(path);
  }

  @Override
  public String toString() {
    return path.toString();
  }
}
