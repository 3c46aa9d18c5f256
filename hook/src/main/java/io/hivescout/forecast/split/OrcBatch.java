package io.hivescout.forecast.split;

import static java.util.Collections.emptyList;
import static java.util.Collections.singletonList;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import io.hivescout.listing.Codec;
import io.hivescout.listing.DataFile;
import io.hivescout.plan.Release;
import io.hivescout.plan.Snapshot;
import io.hivescout.settings.HiveKey;
import io.hivescout.settings.HiveSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** ORC files for which Hive picks one strategy: those of a directory, or of one part of it. */
final class OrcBatch {
  private final Source source;
  private final List<DataFile> files;
  private final boolean hasMergedDeltas;

  private OrcBatch(Source source, List<DataFile> files, boolean hasMergedDeltas) {
    this.source = source;
    this.files = files;
    this.hasMergedDeltas = hasMergedDeltas;
  }

  static List<OrcBatch> of(
      Source source, Release release, HiveSettings settings, Splitting result) {
    Optional<Snapshot> snapshot = source.layout().snapshot();
    List<List<DataFile>> batches = new ArrayList<>();
    if (!snapshot.isPresent()) {
      boolean deep = release.listsOrcAsTransactional();
      List<DataFile> files =
          source.contents().visibleFiles(deep || settings.flag(HiveKey.RECURSIVE));
      batches.add(deep ? withoutEmpty(files) : files);
      if (TransactionalFiles.hasParts(source.contents())) {
        result.doubt("a plain table holds base or delta directories", files.size(), 0);
      }
      return nonEmpty(source, batches);
    }
    TransactionalFiles valid = new TransactionalFiles(source.contents(), snapshot.get());
    batches.add(withoutEmpty(valid.originals()));
    if (snapshot.get().deltas() == Snapshot.Deltas.INSERT_ONLY) {
      batches.addAll(valid.parts());
      return nonEmpty(source, batches);
    }
    List<DataFile> parts =
        valid.parts().stream()
            .flatMap(List::stream)
            .collect(Collectors.toCollection(ArrayList::new));
    if (parts.removeIf(TransactionalFiles::isLengthMark)) {
      result.doubt("files are still being written", 1, 1);
    }
    if (snapshot.get().deltas() == Snapshot.Deltas.MERGED && valid.hasDeltas()) {
      parts.addAll(batches.get(0));
      return singletonList(new OrcBatch(source, parts, true));
    }
    batches.add(parts);
    return nonEmpty(source, batches);
  }

  private static List<DataFile> withoutEmpty(List<DataFile> files) {
    return files.stream().filter(file -> file.length() > 0).collect(toList());
  }

  private static List<OrcBatch> nonEmpty(Source source, List<List<DataFile>> batches) {
    return batches.stream()
        .filter(files -> !files.isEmpty())
        .map(files -> new OrcBatch(source, files, false))
        .collect(toList());
  }

  Source source() {
    return source;
  }

  List<DataFile> files() {
    return files;
  }

  /** Whether deltas are merged into the files' splits, which keeps Hive from skipping stripes. */
  boolean hasMergedDeltas() {
    return hasMergedDeltas;
  }

  long averageLength() {
    return files.stream().mapToLong(DataFile::length).sum() / Math.max(1, files.size());
  }

  /** On Hive 2, each bucket without a base file gets a split for its deltas. */
  List<Split> deltaOnlyBuckets() {
    if (!hasMergedDeltas) {
      return emptyList();
    }
    Set<Integer> covered = files.stream().map(Buckets::of).collect(toSet());
    DataFile stub = DataFile.of(source.input().path(), "", 0, 1, 0, Codec.NONE, emptyList());
    return IntStream.range(0, source.layout().buckets())
        .filter(bucket -> !covered.contains(bucket))
        .mapToObj(bucket -> new Split(stub, bucket, 0))
        .collect(toList());
  }
}
