package io.hivescout.storage;

import io.hivescout.listing.DataFile;
import io.hivescout.listing.Directory;
import io.hivescout.listing.OrcFooter;
import io.hivescout.listing.Storage;
import io.hivescout.plan.Scan;
import io.hivescout.text.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeoutException;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hive.ql.io.sarg.SearchArgument;
import org.apache.hadoop.security.AccessControlException;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** One statement's view of the file systems. What arrives after the deadline is ignored. */
public final class HadoopStorage implements Storage {
  private static final Logger LOG = LoggerFactory.getLogger(HadoopStorage.class);
  private static final int MOST_FOOTERS = 1000;

  /** The share of the time left that a round of calls may take. The rest is for the sums. */
  private static final double SHARE = 0.65;

  /** With so many directories a sample is all there will be, and the sums take longer. */
  private static final int MANY_DIRECTORIES = 20_000;

  private final Configuration conf;
  private final Deadline deadline;
  private final Function<Scan, Optional<SearchArgument>> predicates;
  private final Lister lister;
  private final Map<String, Directory> directories = new HashMap<>();
  private final Set<String> refused = new HashSet<>();
  private final Map<Scan, Map<String, Optional<OrcFooter>>> footers = new HashMap<>();
  private int footersAsked;
  private @Nullable Throwable failure;

  public HadoopStorage(
      Configuration conf, Deadline deadline, Function<Scan, Optional<SearchArgument>> predicates) {
    this(conf, deadline, predicates, Long.MIN_VALUE);
  }

  /** A view without the files that were last written before a moment. */
  public static Storage ofFilesSince(long epochMillis, Configuration conf, Deadline deadline) {
    return new HadoopStorage(conf, deadline, scan -> Optional.empty(), epochMillis);
  }

  private HadoopStorage(
      Configuration conf,
      Deadline deadline,
      Function<Scan, Optional<SearchArgument>> predicates,
      long since) {
    this.conf = conf;
    this.deadline = deadline;
    this.predicates = predicates;
    this.lister = new Lister(conf, since);
  }

  @Override
  public void list(List<String> paths, Predicate<String> needsPlacement) {
    Deadline listingDeadline = deadline.share(paths.size() > MANY_DIRECTORIES ? SHARE / 2 : SHARE);
    List<Fetch<Directory>> calls = new ArrayList<>();
    for (String path : paths) {
      if (path.isEmpty()) {
        directories.put(path, Directory.EMPTY);
      } else if (!directories.containsKey(path)) {
        calls.add(
            new Fetch<>(path, () -> lister.list(path, needsPlacement.test(path), listingDeadline)));
      }
    }
    fetch(calls, listingDeadline, directories::put);
  }

  @Override
  public Optional<Directory> contents(String path) {
    return Optional.ofNullable(directories.get(path));
  }

  @Override
  public boolean isWithheld(String path) {
    return refused.contains(path);
  }

  @Override
  public Map<String, OrcFooter> footers(Scan scan, List<DataFile> files) {
    Map<String, Optional<OrcFooter>> known = footers.computeIfAbsent(scan, s -> new HashMap<>());
    Optional<SearchArgument> predicate =
        files.isEmpty() ? Optional.empty() : predicates.apply(scan);
    List<Fetch<OrcFooter>> calls = new ArrayList<>();
    for (int i = 0; i < files.size() && footersAsked < MOST_FOOTERS; i++) {
      DataFile file = files.get(i);
      if (known.putIfAbsent(file.path(), Optional.empty()) == null) {
        footersAsked++;
        calls.add(new Fetch<>(file.path(), () -> FooterReader.read(conf, file, scan, predicate)));
      }
    }
    fetch(calls, deadline.share(SHARE), (path, footer) -> known.put(path, Optional.of(footer)));
    Map<String, OrcFooter> found = new LinkedHashMap<>();
    files.forEach(
        file ->
            known
                .getOrDefault(file.path(), Optional.empty())
                .ifPresent(footer -> found.put(file.path(), footer)));
    return found;
  }

  @Override
  public boolean hasFailed() {
    return failure != null || !refused.isEmpty();
  }

  @Override
  public boolean isLate() {
    Caller.current().checkCancelled();
    return deadline.hasPassed();
  }

  /** Never the failure's message, which may name a partition. */
  @Override
  public String whyIncomplete() {
    if (!refused.isEmpty()) {
      return "access to the files is denied";
    }
    if (failure != null) {
      return "the files could not be read (" + failure.getClass().getSimpleName() + ")";
    }
    return lister.isFull()
        ? "too many files to list them all"
        : "the listing ran past scout.budget";
  }

  private <T> void fetch(List<Fetch<T>> calls, Deadline deadline, BiConsumer<String, T> keep) {
    try {
      Workers.run(calls, deadline);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    for (Fetch<T> call : calls) {
      T result = call.result;
      Throwable thrown = call.thrown;
      if (result != null) {
        keep.accept(call.path, result);
      } else if (thrown instanceof AccessControlException
          || thrown instanceof AccessDeniedException) {
        refused.add(call.path);
      } else if (failure == null && thrown != null && !(thrown instanceof TimeoutException)) {
        failure = thrown;
        LOG.warn("Scout could not read {}", Text.printable(call.path), Text.printable(thrown));
      }
    }
  }

  private static final class Fetch<T> implements Workers.Call {
    private final String path;
    private final Callable<T> work;
    private volatile @Nullable T result;
    private volatile @Nullable Throwable thrown;

    Fetch(String path, Callable<T> work) {
      this.path = path;
      this.work = work;
    }

    @Override
    public String store() {
      int authority = path.indexOf("://");
      int end = authority < 0 ? path.indexOf(':') : path.indexOf('/', authority + 3);
      return end < 0 ? path : path.substring(0, end);
    }

    @Override
    public void run() {
      try {
        result = work.call();
      } catch (Throwable t) {
        thrown = t;
      }
    }
  }
}
