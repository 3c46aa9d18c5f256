package io.hivescout.forecast;

import com.google.auto.value.AutoValue;
import io.hivescout.listing.Directory;
import io.hivescout.listing.Storage;
import io.hivescout.plan.Format;
import io.hivescout.plan.Input;
import io.hivescout.plan.Totals;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** How much there is under some inputs: counted where listed, extrapolated elsewhere. */
@AutoValue
public abstract class Extent {
  /** Partitions that were not listed may differ this much from what is recorded of them. */
  private static final double RECORDED_ERROR = 0.1;

  private static final double UNCHECKED_ERROR = 0.4;

  /** Empty if an input is withheld, or if neither storage nor the metastore tells anything. */
  static Optional<Extent> of(List<Input> inputs, Storage storage) {
    Tally tally = new Tally();
    for (Input input : inputs) {
      if (input.layout().format() == Format.FOREIGN || storage.isWithheld(input.path())) {
        return Optional.empty();
      }
      tally.add(input, storage.contents(input.path()).orElse(null));
    }
    return tally.extent(inputs.size());
  }

  /** The bytes of the files that a job would read. */
  public abstract Amount bytes();

  /** With hidden files, as Hive counts bytes for reducers. */
  abstract Amount allBytes();

  public abstract long files();

  abstract long allFiles();

  /** Whether most bytes are in files with a codec's extension. */
  public abstract boolean isCompressed();

  /** Whether every input was listed. */
  public abstract boolean isComplete();

  private static final class Tally {
    private int listed;
    private double bytes;
    private double squares;
    private double allBytes;
    private double compressedBytes;
    private double files;
    private double allFiles;
    private int recorded;
    private double recordedBytes;
    private double recordedFiles;
    private double recordedBytesListed;

    void add(Input input, @Nullable Directory contents) {
      Totals totals = input.recorded().orElse(null);
      if (totals != null) {
        recorded++;
        recordedBytes += (double) totals.bytes();
        recordedFiles += (double) totals.files();
        recordedBytesListed += contents == null ? 0 : (double) totals.bytes();
      }
      if (contents == null) {
        return;
      }
      double size = (double) contents.visibleBytes();
      files += (double) contents.visibleFileCount();
      compressedBytes += (double) contents.compressedBytes();
      listed++;
      allFiles += (double) contents.fileCount();
      bytes += size;
      squares += size * size;
      allBytes += (double) contents.bytes();
    }

    Optional<Extent> extent(int inputs) {
      if (listed == inputs) {
        return scaled(1, 0);
      }
      if (recorded == inputs && recordedBytesListed > 0) {
        return scaled(recordedBytes / recordedBytesListed, RECORDED_ERROR);
      }
      if (listed > 0) {
        double variance = bytes == 0 ? 0 : Math.max(0, squares * listed / (bytes * bytes) - 1);
        double error = listed < 5 ? 1 : 3 * Math.sqrt(variance / listed);
        return scaled((double) inputs / listed, Math.max(RECORDED_ERROR, error));
      }
      if (recorded < inputs || recordedBytes == 0) {
        return Optional.empty();
      }
      Amount total = within(recordedBytes, UNCHECKED_ERROR);
      return Optional.of(
          new AutoValue_Extent(
              total, total, Math.round(recordedFiles), Math.round(recordedFiles), false, false));
    }

    private Optional<Extent> scaled(double factor, double error) {
      return Optional.of(
          new AutoValue_Extent(
              within(bytes * factor, error),
              within(allBytes * factor, error),
              Math.round(files * factor),
              Math.round(allFiles * factor),
              compressedBytes > bytes / 2,
              error == 0));
    }

    private static Amount within(double value, double error) {
      return Amount.of(value, value / (1 + error), value * (1 + error));
    }
  }
}
