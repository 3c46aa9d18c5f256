package io.hivescout.cli.install;

import static java.util.Collections.emptyList;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.Lists;
import io.hivescout.cli.site.SiteFile;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** One file's replacement or removal, in steps so that several can succeed or fail together. */
final class FileChange {
  private static final DateTimeFormatter STAMP =
      DateTimeFormatter.ofPattern("uuuuMMdd-HHmmss", Locale.ROOT).withZone(ZoneOffset.UTC);

  private final Path path;
  private final Optional<byte[]> content;
  private final boolean isConfiguration;
  private final boolean existed;
  private final List<String> details;
  private final Path staged;
  private final Path saved;

  private FileChange(
      Path path, Optional<byte[]> content, boolean isConfiguration, List<String> details) {
    this.path = path;
    this.content = content;
    this.isConfiguration = isConfiguration;
    this.details = details;
    existed = Files.exists(path, LinkOption.NOFOLLOW_LINKS);
    staged = hidden(path);
    saved = isConfiguration && content.isPresent() ? backup(path) : hidden(path);
  }

  /** Keeps the owner and the mode, and leaves a backup. */
  static FileChange of(SiteFile file, List<String> edits) {
    return new FileChange(
        file.path(), file.isLeftover() ? Optional.empty() : Optional.of(file.bytes()), true, edits);
  }

  static FileChange writeJar(Path path, byte[] content) {
    return new FileChange(path, Optional.of(content), false, emptyList());
  }

  static FileChange deleteJar(Path path) {
    return new FileChange(path, Optional.empty(), false, emptyList());
  }

  Path path() {
    return path;
  }

  List<String> describe() {
    String verb =
        !content.isPresent()
            ? "Delete "
            : !existed ? "Create " : isConfiguration ? "Edit " : "Replace ";
    List<String> lines = Lists.newArrayList(verb + path);
    details.forEach(detail -> lines.add("  " + detail));
    if (keepsBackup()) {
      lines.add("  back up as " + saved.getFileName());
    }
    return lines;
  }

  /** Touches nothing, so a dry run can tell what a real one would be refused. */
  void check() throws IOException {
    if (existed && isConfiguration) {
      Set<PosixFilePermission> mode = Files.getPosixFilePermissions(path);
      String bits = PosixFilePermissions.toString(mode);
      if (!Files.isWritable(path) || !bits.contains("w")) {
        throw new IOException(
            "it is not writable (owner " + Files.getOwner(path).getName() + ", mode " + bits + ")");
      }
    }
    Path folder = Files.exists(folder()) ? folder() : folder().resolve("..").normalize();
    if (!Files.isWritable(folder)) {
      throw new IOException(folder + " is not writable by " + System.getProperty("user.name"));
    }
  }

  void stage() throws IOException {
    Files.createDirectories(folder());
    if (existed) {
      copy(saved);
    }
    if (!content.isPresent()) {
      return;
    }
    if (existed && isConfiguration) {
      copy(staged);
      requireSameOwner();
    } else {
      // Whatever the umask, Hive's users must be able to read it.
      Files.setPosixFilePermissions(
          Files.createFile(staged), PosixFilePermissions.fromString("rw-r--r--"));
    }
    Files.write(
        staged, content.get(), StandardOpenOption.WRITE, StandardOpenOption.TRUNCATE_EXISTING);
    try (FileChannel written = FileChannel.open(staged, StandardOpenOption.WRITE)) {
      written.force(true);
    }
  }

  void commit() throws IOException {
    if (content.isPresent()) {
      Files.move(staged, path, StandardCopyOption.ATOMIC_MOVE);
    } else {
      Files.delete(path);
    }
  }

  void rollBack() throws IOException {
    if (existed) {
      Files.move(saved, path, StandardCopyOption.ATOMIC_MOVE);
    } else {
      Files.delete(path);
    }
  }

  void cleanUp(boolean committed) throws IOException {
    Files.deleteIfExists(staged);
    if (!committed || !keepsBackup()) {
      Files.deleteIfExists(saved);
    }
  }

  private boolean keepsBackup() {
    return existed && isConfiguration && content.isPresent();
  }

  private Path folder() {
    return requireNonNull(path.getParent());
  }

  private void copy(Path target) throws IOException {
    Files.copy(path, target, StandardCopyOption.COPY_ATTRIBUTES, LinkOption.NOFOLLOW_LINKS);
  }

  /** A copy silently becomes the caller's own when the caller may not give it away. */
  private void requireSameOwner() throws IOException {
    PosixFileAttributes old = Files.readAttributes(path, PosixFileAttributes.class);
    PosixFileAttributes copy = Files.readAttributes(staged, PosixFileAttributes.class);
    if (!old.owner().equals(copy.owner()) || !old.group().equals(copy.group())) {
      throw new IOException(
          "its owner "
              + old.owner().getName()
              + ":"
              + old.group().getName()
              + " could not be kept; run as root");
    }
  }

  private static Path hidden(Path path) {
    return path.resolveSibling(".scout-" + UUID.randomUUID() + ".tmp");
  }

  private static Path backup(Path path) {
    String stem = path.getFileName() + "." + STAMP.format(Instant.now());
    Path backup = path.resolveSibling(stem + ".bak");
    for (int i = 2; Files.exists(backup, LinkOption.NOFOLLOW_LINKS); i++) {
      backup = path.resolveSibling(stem + "_" + i + ".bak");
    }
    return backup;
  }
}
