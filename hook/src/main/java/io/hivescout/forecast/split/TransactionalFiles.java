package io.hivescout.forecast.split;

import static java.util.stream.Collectors.toList;

import io.hivescout.listing.DataFile;
import io.hivescout.listing.Directory;
import io.hivescout.plan.Snapshot;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The files of a transactional directory that a snapshot reads; mirrors {@code getAcidState}. */
final class TransactionalFiles {
  private static final Pattern PART =
      Pattern.compile(
          "(base|delta|delete_delta)_(\\d{1,18})(?:_(\\d{1,18}))?(?:_(\\d{1,9}))?(_v\\d+)?");
  private static final String COMPACTION_MARK = "_metadata_acid";
  private static final String OPEN_FILE_MARK = "_flush_length";

  private final List<DataFile> originals = new ArrayList<>();
  private final List<Directory> splitParts = new ArrayList<>();
  private boolean hasDeltas;

  TransactionalFiles(Directory directory, Snapshot snapshot) {
    List<Part> deltas = new ArrayList<>();
    Part base = null;
    originals.addAll(directory.visibleFiles(false));
    for (Directory child : directory.visibleChildren()) {
      Matcher name = PART.matcher(child.name());
      if (!name.matches()) {
        originals.addAll(child.visibleFiles(true));
        continue;
      }
      Part part = new Part(child, name);
      if (!part.isSeenBy(snapshot)) {
        continue;
      }
      if (!part.kind.equals("base")) {
        deltas.add(part);
      } else if (base == null || part.last >= base.last) {
        base = part;
      }
    }
    if (base != null) {
      originals.clear();
      splitParts.add(base.directory);
    }
    addCurrent(deltas, base == null ? -1 : base.last, snapshot.deltas());
  }

  /** A delta is obsolete if the base or a wider, compacted delta covers it. */
  private void addCurrent(List<Part> deltas, long baseWrite, Snapshot.Deltas mode) {
    deltas.sort(
        Comparator.<Part>comparingLong(part -> part.first)
            .thenComparingLong(part -> -part.last)
            .thenComparingInt(part -> part.statement));
    long covered = baseWrite;
    Part previous = null;
    for (Part delta : deltas) {
      if (delta.last > covered || (previous != null && delta.isSiblingOf(previous))) {
        covered = delta.last;
        previous = delta;
        hasDeltas = true;
        if (mode != Snapshot.Deltas.MERGED && delta.kind.equals("delta")) {
          splitParts.add(delta.directory);
        }
      }
    }
  }

  static boolean hasParts(Directory directory) {
    return directory.visibleChildren().stream()
        .map(Directory::name)
        .anyMatch(
            n -> n.startsWith("base_") || n.startsWith("delta_") || n.startsWith("delete_delta_"));
  }

  /** Files from before the table became transactional. */
  List<DataFile> originals() {
    return originals;
  }

  /** The files of the base and of each delta that is split like it. */
  List<List<DataFile>> parts() {
    return splitParts.stream().map(part -> part.visibleFiles(true)).collect(toList());
  }

  boolean hasDeltas() {
    return hasDeltas;
  }

  /** Whether a streaming writer keeps the file's true length beside it. */
  static boolean isLengthMark(DataFile file) {
    return file.name().endsWith(OPEN_FILE_MARK);
  }

  private static final class Part {
    private final Directory directory;
    private final String kind;
    private final long first;
    private final long last;
    private final int statement;
    private final boolean isMarkedCompacted;

    Part(Directory directory, Matcher name) {
      this.directory = directory;
      this.kind = name.group(1);
      this.first = Long.parseLong(name.group(2));
      this.last = name.group(3) == null ? first : Long.parseLong(name.group(3));
      this.statement = name.group(4) == null ? -1 : Integer.parseInt(name.group(4));
      this.isMarkedCompacted = name.group(5) != null || directory.holds(COMPACTION_MARK);
    }

    /**
     * A compacted base holds every earlier write, so it counts even if the one that it is named for
     * was aborted. On Hive 2 only compaction makes a base.
     */
    boolean isSeenBy(Snapshot snapshot) {
      boolean compacted = isMarkedCompacted || snapshot.deltas() == Snapshot.Deltas.MERGED;
      return (kind.equals("base") && compacted)
          ? snapshot.reaches(last)
          : snapshot.seesAny(first, last);
    }

    /** Another statement of the same transaction, or the inserts that go with its deletes. */
    boolean isSiblingOf(Part other) {
      return last == other.last
          && (other.statement >= 0 || (first == other.first && statement == other.statement));
    }
  }
}
