package io.hivescout.listing;

import static java.util.Collections.emptyMap;

import io.hivescout.plan.Scan;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** The files behind a plan, as far as they could be seen in time. Nothing is fetched twice. */
public interface Storage {
  /** For callers that may not touch files: everything is withheld. */
  static Storage closed(String why) {
    return new Storage() {
      @Override
      public void list(List<String> paths, Predicate<String> needsPlacement) {}

      @Override
      public Optional<Directory> contents(String path) {
        return Optional.empty();
      }

      @Override
      public boolean isWithheld(String path) {
        return true;
      }

      @Override
      public Map<String, OrcFooter> footers(Scan scan, List<DataFile> files) {
        return emptyMap();
      }

      @Override
      public String whyIncomplete() {
        return why;
      }
    };
  }

  /**
   * Lists as many paths as time allows, starting with the first. Other threads call the predicate.
   */
  void list(List<String> paths, Predicate<String> needsPlacement);

  /** Whether the user may not see a path, and so must learn nothing of its size. */
  boolean isWithheld(String path);

  /** An input's contents; empty if it was not listed. A missing path is an empty directory. */
  Optional<Directory> contents(String path);

  /** The footers that could be read, by file path. */
  Map<String, OrcFooter> footers(Scan scan, List<DataFile> files);

  /** Whether a call was refused or threw, as against being late. */
  default boolean hasFailed() {
    return false;
  }

  /** Whether the time for careful work is over. Throws if the statement was cancelled. */
  default boolean isLate() {
    return false;
  }

  /** Why something is missing, to go into a count's reason. */
  String whyIncomplete();
}
