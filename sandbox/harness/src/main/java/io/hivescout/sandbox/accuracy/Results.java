package io.hivescout.sandbox.accuracy;

import static java.nio.file.StandardOpenOption.APPEND;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import io.hivescout.sandbox.Project;
import io.hivescout.sandbox.scenario.Suite;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The latest trials of one suite on one platform, as a file of JSON lines. */
final class Results {
  static final Path DIR = Project.root().resolve("target/accuracy");

  private static final String EXTENSION = ".jsonl";
  private static final Gson GSON = new GsonBuilder().disableHtmlEscaping().create();

  private final Path file;

  /** Replaces the earlier results. */
  Results(Platform platform, Suite suite) throws IOException {
    String name = (platform + " " + suite).replace(' ', '-') + EXTENSION;
    file = Files.writeString(Files.createDirectories(DIR).resolve(name), "");
  }

  void add(Trial trial) throws IOException {
    Files.writeString(file, GSON.toJson(trial) + "\n", APPEND);
  }

  static List<Trial> readAll() throws IOException {
    List<Trial> trials = new ArrayList<>();
    try (Stream<Path> files = Files.list(Files.createDirectories(DIR))) {
      for (Path file :
          files.filter(path -> path.toString().endsWith(EXTENSION)).sorted().toList()) {
        Files.readAllLines(file).forEach(line -> trials.add(GSON.fromJson(line, Trial.class)));
      }
    }
    return trials;
  }
}
