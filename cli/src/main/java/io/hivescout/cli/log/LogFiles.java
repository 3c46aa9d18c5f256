package io.hivescout.cli.log;

import static java.util.Collections.singletonList;

import com.google.common.collect.Ordering;
import io.hivescout.cli.Failure;
import java.io.IOException;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;

/** The files that some paths name, oldest folder first. */
final class LogFiles {
  private static final Pattern REMOTE = Pattern.compile("(?!file:)[a-zA-Z][a-zA-Z0-9+.-]*:/.*");
  private static final Pattern DAY = Pattern.compile("date=\\d{4}-\\d{2}-\\d{2}");

  /** Ends a loop of links. */
  private static final int DEEPEST = 8;

  final List<Location> files = new ArrayList<>();
  long bytes;

  private final String firstDay;
  private final BiConsumer<Location, IOException> unreadable;

  LogFiles(
      List<String> paths, Optional<Instant> since, BiConsumer<Location, IOException> unreadable) {
    this.firstDay =
        since.map(time -> "date=" + time.atOffset(ZoneOffset.UTC).toLocalDate()).orElse("");
    this.unreadable = unreadable;
    for (String path : paths) {
      try {
        for (Location named :
            REMOTE.matcher(path).matches()
                ? HadoopLocation.of(path)
                : singletonList(LocalLocation.of(path))) {
          // The shell's audit/* names the history too.
          if (!named.name().equals("_history")) {
            add(named, 0);
          }
        }
      } catch (IOException | IllegalArgumentException failure) {
        throw new Failure("cannot read " + path, failure);
      } catch (NoClassDefFoundError absent) {
        throw new Failure(
            path + " needs Hadoop's classes, and " + absent.getMessage() + " is missing");
      }
    }
  }

  private void add(Location location, int depth) throws IOException {
    if (!location.isFolder()) {
      bytes += location.size();
      files.add(location);
      return;
    }
    if (depth == DEEPEST) {
      throw new IOException("folders are nested too deeply");
    }
    for (Location child :
        Ordering.from(Comparator.comparing(Location::name)).sortedCopy(location.children())) {
      try {
        if (isWanted(child.name())) {
          add(child, depth + 1);
        }
      } catch (IOException failure) {
        unreadable.accept(child, failure);
      }
    }
  }

  /** Hadoop's hidden names cover checksum files and {@code _history}. */
  private boolean isWanted(String name) {
    return !name.startsWith("_")
        && !name.startsWith(".")
        && !(DAY.matcher(name).matches() && name.compareTo(firstDay) < 0);
  }
}
