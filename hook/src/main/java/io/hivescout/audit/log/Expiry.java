package io.hivescout.audit.log;

import java.io.IOException;
import java.time.Instant;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;

/** Deletes one user's files last written before a cutoff, and past days that this empties. */
final class Expiry {
  private final FileSystem fs;
  private final Instant cutoff;
  private final Layout layout;

  Expiry(FileSystem fs, Instant cutoff, Layout layout) {
    this.fs = fs;
    this.cutoff = cutoff;
    this.layout = layout;
  }

  void sweep(Path root) throws IOException {
    String cutoffFolder = Layout.folder(cutoff);
    for (FileStatus folder : fs.listStatus(root, path -> Layout.isFolder(path.getName()))) {
      int age = cutoffFolder.compareTo(folder.getPath().getName());
      try {
        if (age >= 0 && folder.isDirectory() && empty(folder.getPath()) && age > 0) {
          fs.delete(folder.getPath(), false);
        }
      } catch (IOException e) {
        // Another process may be expiring the same files, or another user may own the folder.
        Spool.LOG.debug("Scout could not expire {}", folder.getPath(), e);
      }
    }
  }

  private boolean empty(Path folder) throws IOException {
    FileStatus[] files = fs.listStatus(folder);
    int deleted = 0;
    for (FileStatus file : files) {
      if (file.isFile()
          && layout.isOwnFile(file.getPath().getName())
          && file.getModificationTime() < cutoff.toEpochMilli()
          && fs.delete(file.getPath(), false)) {
        deleted++;
      }
    }
    return deleted > 0 && deleted == files.length;
  }
}
