package io.hivescout.audit.log;

import java.time.Duration;
import java.util.Objects;
import java.util.function.Supplier;
import org.apache.hadoop.conf.Configuration;
import org.jspecify.annotations.Nullable;

/** Where audit lines go. Two destinations are equal if their directory and retention are. */
public final class Destination {
  final String directory;
  final @Nullable Duration retention;
  final Supplier<Configuration> configuration;
  final Runnable dropListener;

  private Destination(
      String directory,
      @Nullable Duration retention,
      Supplier<Configuration> configuration,
      Runnable dropListener) {
    this.dropListener = dropListener;
    this.directory = directory;
    this.retention = retention;
    this.configuration = configuration;
  }

  /**
   * Touches no file system and accepts any text: a bad path shows when it is written to.
   *
   * @param directory a path on any Hadoop file system; null or blank for the logger
   * @param retention how long files are kept; for good if null or not positive
   * @param configuration the server's configuration. It is kept for the life of the process and
   *     called on the writer's thread, so it must not hold or depend on a session.
   */
  public static Destination of(
      @Nullable String directory,
      @Nullable Duration retention,
      Supplier<Configuration> configuration) {
    boolean expires = retention != null && retention.compareTo(Duration.ZERO) > 0;
    return new Destination(
        directory == null ? "" : directory.trim(),
        expires ? retention : null,
        configuration,
        () -> {});
  }

  /** This destination with a listener, which any thread calls for each record that misses it. */
  public Destination onDrop(Runnable listener) {
    return new Destination(directory, retention, configuration, listener);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Destination
        && directory.equals(((Destination) other).directory)
        && Objects.equals(retention, ((Destination) other).retention);
  }

  @Override
  public int hashCode() {
    return Objects.hash(directory, retention);
  }
}
