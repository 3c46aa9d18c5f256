package io.hivescout.audit.log;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Reads an audit directory as another program would. */
final class LogFiles {
  private LogFiles() {}

  static List<Path> files(Path root) throws IOException {
    try (Stream<Path> paths = Files.walk(root)) {
      return paths.filter(Files::isRegularFile).sorted().toList();
    }
  }

  static List<String> lines(Path root) throws IOException {
    List<String> lines = new ArrayList<>();
    for (Path file : files(root)) {
      lines.addAll(Files.readAllLines(file));
    }
    return lines;
  }
}
