package io.hivescout.audit.log;

import static java.util.Objects.requireNonNull;

import io.hivescout.text.Text;
import java.io.ByteArrayOutputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import java.security.PrivilegedExceptionAction;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.security.UserGroupInformation;
import org.jspecify.annotations.Nullable;

/**
 * Writes batches of lines to rolling files, as the login user, from one thread at a time.
 *
 * <p>Each batch is appended and the file closed again. Only closing makes every file system show
 * the lines, and the new length by which Hive splits the file; it also leaves no lease behind.
 */
final class Directory implements Outlet {
  static final long MAX_FILE_BYTES = 128L << 20;

  private static final Duration PAUSE = Duration.ofMillis(200);
  private static final Duration PAUSE_WITHOUT_APPEND = Duration.ofMinutes(1);
  private static final Duration EXPIRY_INTERVAL = Duration.ofHours(1);

  /** Loaded now, because a session's class loader may be closed before the writer needs them. */
  @SuppressWarnings("unused")
  private static final List<Class<?>> NEEDED_LATER =
      Arrays.asList(Store.class, Expiry.class, Layout.class, Text.class);

  private final Destination destination;
  private final Clock clock;
  private final long maxFileBytes;

  private @Nullable Store store;
  private String folder = "";
  private @Nullable String file;
  private String owner = "";
  private long fileBytes;
  private int refusedAppends;
  private Instant nextExpiry = Instant.MIN;

  Directory(Destination destination, Clock clock, long maxFileBytes) {
    this.destination = destination;
    this.clock = clock;
    this.maxFileBytes = maxFileBytes;
  }

  @Override
  public void write(List<byte[]> lines) throws IOException, InterruptedException {
    ByteArrayOutputStream batch = new ByteArrayOutputStream();
    lines.forEach(line -> batch.write(line, 0, line.length));
    asLoginUser(
        () -> {
          try (OutputStream out = open(batch.size())) {
            batch.writeTo(out);
          } catch (Throwable failure) {
            abandonFile();
            throw failure;
          }
          if (fileBytes == 0) {
            noteOwner();
          }
          fileBytes += batch.size();
          return null;
        });
  }

  /** How long to gather lines after a batch: long, if each batch has to be a file of its own. */
  @Override
  public Duration pause() {
    return refusedAppends > 1 ? PAUSE_WITHOUT_APPEND : PAUSE;
  }

  /** Deletes expired files, at most once an hour. */
  @Override
  public void expire() {
    Duration retention = destination.retention;
    Instant now = clock.instant();
    if (retention == null
        || now.isBefore(nextExpiry)
        || retention.compareTo(Duration.between(Instant.EPOCH, now)) > 0) {
      return;
    }
    nextExpiry = now.plus(EXPIRY_INTERVAL);
    try {
      asLoginUser(
          () -> {
            store().deleteBefore(now.minus(retention), layout());
            return null;
          });
    } catch (Throwable failure) {
      Spool.LOG.warn("Scout cannot expire audit files in {}: {}", this, failure.toString());
    }
  }

  /** Lets go of the file system. The next batch reconnects and carries on in the same file. */
  @Override
  public void close() {
    if (store != null) {
      store.closeQuietly();
      store = null;
    }
  }

  @Override
  public String toString() {
    return destination.directory;
  }

  private OutputStream open(int batchBytes) throws IOException {
    Store store = store();
    Instant now = clock.instant();
    String today = Layout.folder(now);
    boolean refused = false;
    if (file != null && folder.equals(today) && fileBytes + batchBytes <= maxFileBytes) {
      try {
        OutputStream out = store.append(folder, file, owner);
        refusedAppends = 0;
        return out;
      } catch (FileNotFoundException gone) {
        Spool.LOG.debug("Scout's file {} is gone", file, gone);
      } catch (IOException | UnsupportedOperationException e) {
        // Stores refuse in many ways, so one that cannot append is known by refusing repeatedly.
        Spool.LOG.debug("Scout could not append to {}", file, e);
        refused = true;
      }
    }
    folder = today;
    file = layout().newFile(now);
    fileBytes = 0;
    OutputStream out = store.create(folder, file);
    refusedAppends += refused ? 1 : 0;
    return out;
  }

  /** The batch is safe by now, so a failure only means that the next starts another file. */
  private void noteOwner() {
    try {
      owner = store().owner(folder, requireNonNull(file));
    } catch (IOException e) {
      Spool.LOG.debug("Scout could not look at {}", file, e);
      file = null;
    }
  }

  /** The file may end in half a line, and a full disk would gain an empty file with each batch. */
  private void abandonFile() {
    String failed = file;
    file = null;
    try {
      if (failed != null && store != null) {
        store.cutBack(folder, failed, owner, fileBytes);
      }
    } catch (IOException | RuntimeException e) {
      Spool.LOG.debug("Scout could not cut back {}", failed, e);
    }
  }

  private Store store() throws IOException {
    if (store == null) {
      store = new Store(destination);
    }
    return store;
  }

  private static Layout layout() throws IOException {
    return new Layout(UserGroupInformation.getLoginUser().getShortUserName());
  }

  private static void asLoginUser(PrivilegedExceptionAction<@Nullable Void> action)
      throws IOException, InterruptedException {
    UserGroupInformation.getLoginUser().doAs(action);
  }
}
