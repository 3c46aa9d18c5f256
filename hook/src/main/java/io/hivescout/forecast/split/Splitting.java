package io.hivescout.forecast.split;

import static java.util.stream.Collectors.joining;

import io.hivescout.listing.DataFile;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How one vertex's input is cut into tasks, and how sure that is. */
public final class Splitting {
  private static final String UNPLACED = "block placement is not known";

  private final List<Long> taskBytes = new ArrayList<>();
  private final List<DataFile> files = new ArrayList<>();
  private final List<DataFile> wholeFiles = new ArrayList<>();
  private final List<DataFile> etlFiles = new ArrayList<>();
  private final List<DataFile> biFiles = new ArrayList<>();
  private final Set<String> reasons = new LinkedHashSet<>();
  private final Set<String> doubts = new LinkedHashSet<>();
  private final boolean isOfSample;
  private @Nullable String refusal;
  private long rawSplits;
  private double unseenTasks;
  private double fewer;
  private double more;

  Splitting(boolean isOfSample) {
    this.isOfSample = isOfSample;
  }

  public long tasks() {
    return taskBytes.size() + Math.round(unseenTasks);
  }

  public long fewestTasks() {
    return Math.max(0, (long) Math.floor(tasks() - fewer));
  }

  public long mostTasks() {
    return (long) Math.ceil(tasks() + more);
  }

  /** Whether the lists of tasks and files cover only a sample of the input. */
  public boolean isOfSample() {
    return isOfSample;
  }

  /** The bytes that each task reads. */
  public List<Long> taskBytes() {
    return taskBytes;
  }

  /** The number of splits before Tez groups them. */
  public long rawSplits() {
    return rawSplits;
  }

  /** The files that are read. */
  public List<DataFile> files() {
    return files;
  }

  /** Those that go to one task however large they are, for their codec or their header lines. */
  public List<DataFile> wholeFiles() {
    return wholeFiles;
  }

  /** ORC files that Hive cuts by stripe, opening each one's footer. */
  public List<DataFile> etlFiles() {
    return etlFiles;
  }

  /** ORC files that Hive cuts by block. */
  public List<DataFile> biFiles() {
    return biFiles;
  }

  /** Why there is no count, if there is none. */
  public Optional<String> refusal() {
    return Optional.ofNullable(refusal);
  }

  /** Whether some blocks' hosts were made up, so that other leans may count otherwise. */
  public boolean isPlacementSupposed() {
    return doubts.contains(UNPLACED);
  }

  public boolean isCertain() {
    return doubts.isEmpty();
  }

  /** The main reason for the count, and the main doubt about it. */
  public String why() {
    return Stream.concat(reasons.stream().limit(2), doubts.stream().limit(1))
        .collect(joining("; "));
  }

  void addTasks(List<Split> splits) {
    splits.forEach(split -> taskBytes.add(split.length()));
  }

  void addUnseenTasks(double tasks) {
    unseenTasks += tasks;
  }

  void addRawSplits(long count) {
    rawSplits += count;
  }

  void explain(String reason) {
    reasons.add(reason);
  }

  /** Gives the reason that replaces all before it. */
  void explainInstead(String reason) {
    reasons.clear();
    reasons.add(reason);
  }

  /** Marks the count as an estimate that may be off by so many tasks. */
  void doubt(String reason, double fewer, double more) {
    doubts.add(reason);
    this.fewer += fewer;
    this.more += more;
  }

  void supposePlacement() {
    doubts.add(UNPLACED);
  }

  void refuse(String reason) {
    refusal = reason;
  }
}
