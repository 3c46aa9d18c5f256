package io.hivescout.cli.log;

import com.google.common.io.CountingInputStream;
import io.hivescout.cli.Failure;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.zip.GZIPInputStream;

/** Streams the records of some paths, counting what cannot be used. */
public final class LogReader {
  private static final int LINES_PER_UPDATE = 1024;

  private final Progress progress;
  private final Consumer<String> warnings;
  private CountingInputStream current =
      new CountingInputStream(new ByteArrayInputStream(new byte[0]));
  private long bytesBefore;
  private long lines;
  private long badLines;
  private long files;
  private long unreadable;

  public LogReader(Progress progress, Consumer<String> warnings) {
    this.progress = progress;
    this.warnings = warnings;
  }

  /** Leaves out the folders of days before {@code since}. */
  public void read(List<String> paths, Optional<Instant> since, Consumer<Entry> records) {
    LogFiles log = new LogFiles(paths, since, this::skip);
    try (Parsers parsers = new Parsers(parsed -> deliver(parsed, records))) {
      Lines splitter =
          new Lines(
              line -> {
                parsers.add(line);
                if (++lines % LINES_PER_UPDATE == 0) {
                  progress.show(bytesBefore + current.getCount(), log.bytes, lines);
                }
              },
              () -> badLines++);
      log.files.forEach(file -> readFile(file, splitter));
      parsers.finish();
    } finally {
      progress.clear();
    }
  }

  public long files() {
    return files;
  }

  public long badLines() {
    return badLines;
  }

  /** Files and folders that could not be read to their end. */
  public long unreadable() {
    return unreadable;
  }

  private void deliver(Optional<Entry> parsed, Consumer<Entry> records) {
    if (parsed.isPresent()) {
      records.accept(parsed.get());
    } else {
      badLines++;
    }
  }

  private void readFile(Location file, Lines splitter) {
    try (CountingInputStream raw = new CountingInputStream(file.open());
        InputStream in = file.name().endsWith(".gz") ? new GZIPInputStream(raw, 1 << 16) : raw) {
      bytesBefore += current.getCount();
      current = raw;
      splitter.read(in);
      files++;
    } catch (IOException failure) {
      skip(file, failure);
    }
  }

  private void skip(Location location, IOException failure) {
    unreadable++;
    progress.clear();
    warnings.accept("cannot read " + location + ": " + Failure.reason(failure));
  }
}
