package io.hivescout.forecast;

import static java.util.Arrays.asList;
import static java.util.Collections.singletonList;

import io.hivescout.settings.HiveKey;
import io.hivescout.settings.HiveSettings;
import java.util.List;

/** Mirrors {@code ConditionalResolverMergeFiles}, which weighs each directory on its own. */
final class MergeFormula {
  /** Directories' sizes against their average, in equally large sets. */
  static final List<Double> EVEN = singletonList(1.0);

  static final List<Double> UNEVEN = asList(0.02, 1.98);

  private final double average;
  private final double target;

  MergeFormula(HiveSettings settings) {
    average = (double) settings.number(HiveKey.MERGE_AVERAGE);
    target = Math.max(average, (double) settings.number(HiveKey.MERGE_TARGET));
  }

  double average() {
    return average;
  }

  /** Files are taken to be spread evenly over the directories, and to be alike within one. */
  Result apply(double directories, double files, double bytes, List<Double> relativeSizes) {
    Result result = new Result();
    int sets = relativeSizes.size();
    relativeSizes.forEach(
        size -> add(directories / sets, files / sets, bytes * size / sets, result));
    return result;
  }

  private void add(double directories, double files, double bytes, Result result) {
    if (files <= directories || Math.floor(bytes / files) >= average) {
      result.files += files;
      return;
    }
    double merged = Math.min(directories, files - directories);
    double filesInEach = (files - (directories - merged)) / merged;
    double fileSize = Math.max(1, bytes / files);
    double tasks = merged * Math.ceil(filesInEach / Math.ceil(target / fileSize));
    result.tasks += tasks;
    result.mostTasks +=
        Math.max(tasks, merged * Math.ceil(filesInEach * fileSize / (target + fileSize / 4)));
    result.files += tasks + directories - merged;
  }

  /** What a merge does. Each of its tasks writes one file. */
  static final class Result {
    private double tasks;
    private double mostTasks;
    private double files;

    /** Zero if no directory qualifies. */
    double tasks() {
      return tasks;
    }

    /** With files of unlike sizes, splits overshoot the target by less: a quarter of a file. */
    double mostTasks() {
      return mostTasks;
    }

    /** The files left behind. */
    double files() {
      return files;
    }
  }
}
