package io.hivescout.sandbox.server;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.attribute.PosixFilePermissions;
import org.apache.hadoop.fs.LocalFileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;
import org.apache.hadoop.fs.permission.FsPermission;

/**
 * Hadoop's local file system, except that it sets modes itself. Without its native library, Hadoop
 * starts a chmod process for every file, which takes a third of a small job's time.
 */
public final class InProcessFileSystem extends LocalFileSystem {
  public InProcessFileSystem() {
    super(
        new RawLocalFileSystem() {
          @Override
          public void setPermission(Path path, FsPermission mode) throws IOException {
            if (mode.getStickyBit()) {
              super.setPermission(path, mode);
            } else {
              Files.setPosixFilePermissions(
                  pathToFile(path).toPath(),
                  PosixFilePermissions.fromString(
                      mode.getUserAction().SYMBOL
                          + mode.getGroupAction().SYMBOL
                          + mode.getOtherAction().SYMBOL));
            }
          }
        });
  }
}
