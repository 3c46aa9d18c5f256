package io.hivescout.rules;

import static java.util.stream.Collectors.toList;

import io.hivescout.listing.Codec;
import io.hivescout.listing.DataFile;
import io.hivescout.text.Text;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A file that goes to one mapper however large it is, for its codec or its header lines. */
final class UnsplittableInput implements Rule {
  @Override
  public String id() {
    return "unsplittable-input";
  }

  @Override
  public String threshold() {
    return "2";
  }

  @Override
  public Stream<Finding> check(Inspection inspection) {
    return Streams.present(MapLoad.all(inspection), load -> judge(inspection, load));
  }

  private static Optional<Finding> judge(Inspection inspection, MapLoad load) {
    double target = inspection.targets().mostPerSplit();
    List<DataFile> large =
        load.splitting().wholeFiles().stream()
            .filter(file -> inspection.overloads((double) file.length(), target))
            .collect(toList());
    return large.stream()
        .max(Comparator.comparingLong(DataFile::length))
        .map(
            file ->
                load.finding(true)
                    .message(
                        "one mapper reads a whole file of "
                            + Text.bytes((double) file.length())
                            + " in "
                            + Names.tables(
                                load.vertex().inputs().stream()
                                    .filter(
                                        input -> (file.path() + "/").startsWith(input.path() + "/"))
                                    .map(load.vertex()::scanOf))
                            + ", where Hive aims at "
                            + Text.bytes(target)
                            + ": "
                            + cause(file)
                            + (large.size() > 1
                                ? " (" + Text.number(large.size()) + " such files)."
                                : "."))
                    .advice(Advice.inWords(wayOut(file)))
                    .cost((double) file.length() / target)
                    .build());
  }

  private static String cause(DataFile file) {
    if (file.codec() != Codec.UNSPLITTABLE) {
      return "this release does not split a table with header or footer lines";
    }
    return (file.name().endsWith(".gz") ? "gzip" : "its codec") + " cannot be split";
  }

  private static String wayOut(DataFile file) {
    return "No split size helps. Copy the table once into ORC or Parquet, or deliver it "
        + (file.codec() == Codec.UNSPLITTABLE ? "as bzip2" : "without those lines")
        + " or in smaller files.";
  }
}
