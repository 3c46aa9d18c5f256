package io.hivescout.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Reads the whole lines that another process has added to a file since the last call. */
final class LogTail {
  private final Path file;
  private long position;

  LogTail(Path file) {
    this.file = file;
  }

  List<String> newLines() {
    if (!Files.exists(file)) {
      return List.of();
    }
    try (InputStream in = Files.newInputStream(file)) {
      in.skipNBytes(position);
      byte[] added = in.readAllBytes();
      int end = added.length;
      while (end > 0 && added[end - 1] != '\n') {
        end--;
      }
      position += end;
      return new String(added, 0, end, UTF_8).lines().toList();
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
