package io.hivescout.history;

import static java.util.stream.Collectors.toList;

import com.google.auto.value.AutoValue;
import io.hivescout.listing.DataFile;
import io.hivescout.listing.Directory;
import java.util.List;
import java.util.Optional;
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
                partitions.count()));
  }

  abstract long files();

  abstract long bytes();

  abstract long partitions();
}
