package io.hivescout.audit.log;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Arrays.asList;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.security.PrivilegedExceptionAction;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.apache.hadoop.security.UserGroupInformation;
import org.jspecify.annotations.Nullable;

/**
 * The latest line for each key, under {@code _history/USER/} in the audit directory. Keys are
 * spread over a fixed number of files of bounded size, so a look-up reads one small file however
 * many keys there are, and nothing is read at start-up.
 */
public final class Shelf {
  /** A line is its key of this many hex digits, a space and its text. */
  public static final int KEY_LENGTH = 16;

  /** With 256 files, this keeps about 130,000 keys; the least recently written go first. */
  private static final int LINES_PER_FILE = 512;

  private static final Pattern LINE = Pattern.compile("\\p{XDigit}{" + KEY_LENGTH + "} \\{.*}");
  private static final Duration PAUSE = Duration.ofMillis(200);

  private final Destination destination;
  private final Spool spool;
  private volatile boolean verified;

  public Shelf(Destination destination) {
    this.destination = destination;
    this.spool = new Spool(new Writer(), "history", line -> {}, Spool.CAPACITY_BYTES);
  }

  /** Whether there is a directory to keep lines in. */
  public boolean isStored() {
    return !destination.directory.isEmpty();
  }

  /** Queues a key's new text, a JSON object on one line, and returns at once. */
  public void put(String key, String text) {
    if (isStored()) {
      spool.add(key + " " + text);
    }
  }

  /**
   * Reads a key's text as the login user. It waits on the file system, so keep it off a query's
   * thread.
   */
  public Optional<String> get(String key) throws IOException, InterruptedException {
    String content =
        UserGroupInformation.getLoginUser()
            .doAs(
                (PrivilegedExceptionAction<String>)
                    () -> {
                      Store store = Store.shared(destination);
                      verified = verified || store.hasPrivateFolder(folder());
                      return verified ? store.read(folder(), file(key)) : "";
                    });
    int start = content.startsWith(key + " ") ? 0 : content.indexOf("\n" + key + " ") + 1;
    if (!content.startsWith(key + " ", start)) {
      return Optional.empty();
    }
    int end = content.indexOf('\n', start);
    return Optional.of(content.substring(start + KEY_LENGTH + 1, end < 0 ? content.length() : end));
  }

  /** Writes what is queued now; false if the directory takes longer than the timeout. */
  public boolean flush(Duration timeout) {
    return spool.flush(timeout);
  }

  private static String folder() throws IOException {
    return "_history/" + Layout.escape(UserGroupInformation.getLoginUser().getShortUserName());
  }

  private static String file(String key) {
    return key.substring(0, 2) + ".txt";
  }

  private final class Writer implements Outlet {
    private @Nullable Store store;

    /** Loaded now, because a session's class loader may be closed before the writer needs them. */
    @SuppressWarnings("unused")
    private final List<Class<?>> neededLater = asList(Store.class, Layout.class);

    @Override
    public void write(List<byte[]> lines) throws IOException, InterruptedException {
      Map<String, List<String>> byFile =
          lines.stream()
              .map(line -> new String(line, UTF_8).trim())
              .collect(groupingBy(Shelf::file));
      UserGroupInformation.getLoginUser()
          .doAs(
              (PrivilegedExceptionAction<Boolean>)
                  () -> {
                    if (store == null) {
                      store = new Store(destination);
                      store.makePrivateFolder(folder());
                    }
                    for (Map.Entry<String, List<String>> file : byFile.entrySet()) {
                      rewrite(requireNonNull(store), file.getKey(), file.getValue());
                    }
                    return true;
                  });
    }

    private void rewrite(Store store, String file, List<String> news) throws IOException {
      List<String> lines = new ArrayList<>(asList(store.read(folder(), file).split("\n", -1)));
      lines.removeIf(String::isEmpty);
      if (lines.removeIf(line -> !LINE.matcher(line).matches())) {
        Spool.LOG.warn("Scout skips damaged lines in {}/{}/{}", this, folder(), file);
      }
      lines.addAll(news);
      Map<String, String> latest = new LinkedHashMap<>();
      for (String line : lines) {
        String key = line.substring(0, KEY_LENGTH);
        latest.remove(key);
        latest.put(key, line + "\n");
      }
      String content =
          latest.values().stream()
              .skip(Math.max(0, latest.size() - LINES_PER_FILE))
              .collect(joining());
      store.replace(folder(), file, content.getBytes(UTF_8));
    }

    @Override
    public Duration pause() {
      return PAUSE;
    }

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
  }
}
