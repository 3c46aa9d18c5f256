package io.hivescout.rules;

import io.hivescout.plan.Format;
import io.hivescout.plan.Scan;

/** What the rules share about scans. */
final class Scans {
  private Scans() {}

  /** Whether nothing drops part of a scan's input once the job has started. */
  static boolean readsAllItsPaths(Scan scan) {
    return !scan.isPrunedAtRunTime()
        && !scan.sample().isPresent()
        && scan.buckets().isEmpty()
        && scan.paths().stream().noneMatch(input -> input.layout().format() == Format.NULL_ROWS);
  }
}
