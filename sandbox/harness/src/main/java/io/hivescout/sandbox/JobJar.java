package io.hivescout.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import java.util.zip.ZipOutputStream;

/**
 * Hive ships the jar that holds its job drivers with every job, and Tez copies it again for every
 * task. Local tasks never open the copy, so the drivers are put first in a small jar of their own.
 */
final class JobJar {
  private static final List<String> DRIVERS =
      List.of("exec/mr/ExecDriver", "exec/tez/DagUtils", "io/merge/MergeFileTask");

  private JobJar() {}

  static Path extract(Path hiveExec, Path dir) throws IOException {
    Path jar = dir.resolve("hive-exec-drivers.jar");
    try (ZipFile source = new ZipFile(hiveExec.toFile());
        ZipOutputStream target = new ZipOutputStream(Files.newOutputStream(jar))) {
      for (String driver : DRIVERS) {
        String name = "org/apache/hadoop/hive/ql/" + driver + ".class";
        target.putNextEntry(new ZipEntry(name));
        source.getInputStream(source.getEntry(name)).transferTo(target);
      }
    }
    return jar;
  }
}
