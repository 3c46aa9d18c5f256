package io.hivescout.history;

import static java.util.stream.Collectors.toList;

import com.google.auto.value.AutoValue;
import io.hivescout.listing.DataFile;
import io.hivescout.listing.Directory;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The files that one target was found to hold after a run. */
@AutoValue
public abstract class Written {
  /** Empty if there is no file, as the listing then cannot tell a small output from a lost one. */
  public static Optional<Written> of(List<Directory> directories, int partitionDepth) {
    List<DataFile> files =
        directories.stream()
            .flatMap(directory -> directory.visibleFiles(true).stream())
            .collect(toList());
    Stream<Directory> partitions = directories.stream();
    for (int i = 0; i < partitionDepth; i++) {
      partitions = partitions.flatMap(directory -> directory.visibleChildren().stream());
    }
    return files.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new AutoValue_Written(
                files.size(),
                files.stream().mapToLong(DataFile::length).sum(),
                partitions.map(Directory::bytes).sorted().collect(toList())));
  }

  abstract long files();

  abstract long bytes();

  /** The bytes in each partition, smallest first. */
  abstract List<Long> partitions();

  /** The average size in each of some equally large sets of partitions, against that of all. */
  final List<Double> relativeSizes(int mostSets) {
    List<Long> sizes = partitions();
    int sets = Math.min(mostSets, sizes.size());
    double average = Math.max(1, average(sizes));
    return IntStream.range(0, sets)
        .mapToObj(
            i ->
                average(sizes.subList(i * sizes.size() / sets, (i + 1) * sizes.size() / sets))
                    / average)
        .collect(toList());
  }

  private static double average(List<Long> sizes) {
    return sizes.stream().mapToLong(size -> size).average().orElse(0);
  }
}
