package io.hivescout.forecast;

import io.hivescout.settings.HiveKey;
import io.hivescout.settings.HiveSettings;

/** Mirrors {@code ConditionalResolverMergeFiles} for directories of like files. */
final class MergeFormula {
  private final double average;
  private final double target;

  MergeFormula(HiveSettings settings) {
    average = (double) settings.number(HiveKey.MERGE_AVERAGE);
    target = Math.max(average, (double) settings.number(HiveKey.MERGE_TARGET));
  }

  double average() {
    return average;
  }

  /** The merge tasks, each of which writes one file; zero if no directory qualifies. */
  double tasks(double directories, double files, double bytes) {
    double merged = merged(directories, files, bytes);
    if (merged == 0) {
      return 0;
    }
    double filesInEach = (files - (directories - merged)) / merged;
    return merged * Math.ceil(filesInEach / Math.ceil(target / Math.max(1, bytes / files)));
  }

  /** With files of unlike sizes, splits overshoot the target by less. */
  double mostTasks(double directories, double files, double bytes) {
    double merged = merged(directories, files, bytes);
    return merged == 0 ? 0 : Math.min(files, merged * Math.ceil(bytes / directories / target));
  }

  double filesAfter(double directories, double files, double bytes) {
    double merged = merged(directories, files, bytes);
    return merged == 0 ? files : tasks(directories, files, bytes) + directories - merged;
  }

  /** The directories with at least two files, if the files are small enough. */
  private double merged(double directories, double files, double bytes) {
    return files > directories && Math.floor(bytes / files) < average
        ? Math.min(directories, files - directories)
        : 0;
  }
}
