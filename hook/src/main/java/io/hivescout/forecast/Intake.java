package io.hivescout.forecast;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toList;

import com.google.auto.value.AutoValue;
import io.hivescout.listing.Storage;
import io.hivescout.plan.Format;
import io.hivescout.plan.Input;
import io.hivescout.plan.Job;
import io.hivescout.plan.MapVertex;
import io.hivescout.plan.Scan;
import io.hivescout.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The bytes under a vertex's inputs, whether they exist or are yet to be written. */
@AutoValue
public abstract class Intake {
  static Intake of(Forecast forecast, MapVertex vertex) {
    boolean first = vertex.inputs().stream().noneMatch(Input::isPending);
    Evidence evidence = forecast.evidence();
    Amount bytes = Amount.of(0);
    long files = 0;
    Basis basis = Basis.EXACT;
    boolean sampled = false;
    List<String> caveats = new ArrayList<>();
    if (forecast.job(vertex.place()).gate() == Job.Gate.SKEW) {
      return unknown(false, "runs only on keys that the join finds skewed");
    }
    for (Scan scan : vertex.scans().values()) {
      // A path that several scans read is counted once, with the first of them.
      List<Input> own =
          scan.paths().stream()
              .filter(input -> input.aliases().get(0).equals(scan.alias()))
              .collect(toList());
      List<Input> existing = own.stream().filter(input -> !input.isPending()).collect(toList());
      Optional<Extent> extent =
          existing.size() == scan.paths().size()
              ? evidence.extent(scan)
              : Extent.of(existing, evidence.storage());
      if (!extent.isPresent()) {
        return unknown(first, whyUnseen(existing, evidence.storage()));
      }
      bytes = bytes.plus(extent.get().allBytes());
      files += extent.get().allFiles();
      sampled |= !extent.get().isComplete();
      for (Input input : own.stream().filter(Input::isPending).collect(toList())) {
        Output output = forecast.output(input.producers().get(0));
        if (!output.bytes().isPresent()) {
          return unknown(false, "the size of " + output.stage() + "'s output is not known");
        }
        bytes = bytes.plus(output.bytes().get());
        files += output.files().value();
        basis = basis.and(output.basis());
        caveats.add(output.stage());
      }
    }
    String caveat =
        sampled
            ? "extrapolated: " + evidence.storage().whyIncomplete()
            : first
                ? ""
                : "reads about "
                    + Text.bytes(bytes.value())
                    + ", with the output of "
                    + caveats.stream().distinct().limit(3).collect(joining(", "))
                    + (basis == Basis.HISTORY ? " as on earlier runs" : "");
    return new AutoValue_Intake(
        bytes, files, sampled ? Basis.ESTIMATE : basis, first, sampled, caveat);
  }

  private static Intake unknown(boolean first, String why) {
    return new AutoValue_Intake(Amount.of(0), 0, Basis.UNKNOWN, first, false, why);
  }

  private static String whyUnseen(List<Input> inputs, Storage storage) {
    return inputs.stream()
        .map(Input::layout)
        .filter(layout -> layout.format() == Format.FOREIGN)
        .map(layout -> layout.formatClass() + " plans its own splits")
        .findFirst()
        .orElseGet(storage::whyIncomplete);
  }

  /** Hidden files included, as Hive counts bytes for reducers. */
  public abstract Amount bytes();

  abstract long files();

  public abstract Basis basis();

  /** Whether all the inputs exist before the statement starts. */
  public abstract boolean isFirst();

  /** Whether only some of those that exist were listed. */
  public abstract boolean isSampled();

  /** Why the bytes are not exact; empty if they are. */
  abstract String caveat();

  public final boolean isKnown() {
    return basis() != Basis.UNKNOWN;
  }
}
