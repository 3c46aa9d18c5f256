package io.hivescout.forecast.split;

import static java.util.Arrays.asList;
import static java.util.Collections.emptyMap;
import static java.util.stream.Collectors.toList;

import io.hivescout.listing.DataFile;
import io.hivescout.listing.OrcFooter;
import io.hivescout.plan.Scan;
import io.hivescout.settings.HiveKey;
import io.hivescout.settings.HiveSettings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** Mirrors how {@code OrcInputFormat} picks a strategy for each directory of one group. */
final class OrcGroup {
  /** HYBRID reads footers for this many files when no number of splits is requested. */
  private static final long DEFAULT_ETL_FILES = 100;

  /** Footers are read for a directory that Hive only may treat so, up to this many files in all. */
  private static final int MOST_SPECULATIVE_FOOTERS = 200;

  /** A longer file surely holds rows. */
  private static final long LONGEST_ROWLESS_FILE = 64 * 1024;

  private static final long TYPICAL_STRIPE = 64L << 20;

  private final Situation situation;
  private final HiveSettings settings;
  private final Splitting result;
  private final long min;
  private final long max;
  private Map<String, OrcFooter> footers = emptyMap();
  private boolean hasRoughWeights;

  OrcGroup(Situation situation, HiveSettings settings, Splitting result) {
    this.situation = situation;
    this.settings = settings;
    this.result = result;
    this.min = settings.number(HiveKey.MIN_SPLIT);
    this.max = settings.number(HiveKey.MAX_SPLIT);
  }

  boolean hasRoughWeights() {
    return hasRoughWeights;
  }

  /** The files that hold at least one stripe. */
  List<DataFile> withStripes(Source source, List<DataFile> files) {
    List<DataFile> filled = files.stream().filter(file -> file.length() > 0).collect(toList());
    if (!source.isListed() || settings.text(HiveKey.ORC_STRATEGY).equals("BI")) {
      return filled;
    }
    List<DataFile> tiny =
        filled.stream().filter(file -> file.length() <= LONGEST_ROWLESS_FILE).collect(toList());
    Map<String, OrcFooter> read =
        situation.storage().footers(situation.vertex().scanOf(source.input()), tiny);
    if (read.size() < tiny.size()) {
      result.doubt("not every ORC footer was read", tiny.size() - read.size(), 0);
    }
    filled.removeIf(
        file -> read.containsKey(file.path()) && read.get(file.path()).stripes().isEmpty());
    return filled;
  }

  void cut(List<Source> group, long requested, List<Split> splits) {
    String strategy = settings.text(HiveKey.ORC_STRATEGY);
    if (!asList("BI", "ETL", "HYBRID").contains(strategy)) {
      result.refuse("Hive will fail: " + HiveKey.ORC_STRATEGY.key() + " must be BI, ETL or HYBRID");
      return;
    }
    List<OrcBatch> batches = new ArrayList<>();
    group.forEach(
        source -> batches.addAll(OrcBatch.of(source, situation.release(), settings, result)));
    long threshold = requested <= 0 ? DEFAULT_ETL_FILES : requested;
    double allFiles =
        batches.stream().mapToInt(batch -> batch.files().size()).sum() * situation.scale();

    Set<OrcBatch> etl = new LinkedHashSet<>();
    Set<OrcBatch> either = new LinkedHashSet<>();
    long seen = 0;
    for (OrcBatch batch : batches) {
      seen += batch.files().size();
      boolean byCount = strategy.equals("HYBRID") && batch.averageLength() <= max;
      if (byCount ? seen <= threshold / situation.scale() : !strategy.equals("BI")) {
        etl.add(batch);
      }
      // Directories are listed in parallel, so any of them may be among the first.
      if (byCount && allFiles > threshold && batch.files().size() <= threshold) {
        either.add(batch);
      }
    }
    boolean speculate =
        either.stream().mapToInt(batch -> batch.files().size()).sum() <= MOST_SPECULATIVE_FOOTERS;
    readFooters(
        group.get(0),
        Stream.concat(etl.stream(), either.stream().filter(batch -> speculate)).distinct());

    for (OrcBatch batch : batches) {
      List<Split> made = etl.contains(batch) ? byStripe(batch) : byBlock(batch);
      splits.addAll(made);
      result.files().addAll(batch.files());
      (etl.contains(batch) ? result.etlFiles() : result.biFiles()).addAll(batch.files());
      if (either.contains(batch) && speculate) {
        doubtStrategy(made.size(), (etl.contains(batch) ? byBlock(batch) : byStripe(batch)).size());
      }
    }
    if (!speculate) {
      result.doubt(
          "HYBRID reads the footers of whichever directories come first", 0, threshold / 10.0);
    }
    hasRoughWeights |= !either.isEmpty();
    if (!batches.isEmpty()) {
      result.explain(
          "ORC cut by "
              + (etl.isEmpty()
                  ? "block (BI)"
                  : etl.size() == batches.size() ? "stripe (ETL)" : "stripe and block (HYBRID)"));
    }
  }

  private void doubtStrategy(int made, int otherwise) {
    if (made != otherwise) {
      result.doubt(
          "HYBRID reads the footers of whichever directories come first",
          Math.max(0, made - otherwise),
          Math.max(0, otherwise - made));
    }
  }

  private void readFooters(Source first, Stream<OrcBatch> batches) {
    List<DataFile> files =
        batches
            .filter(batch -> batch.source().isListed())
            .flatMap(batch -> batch.files().stream())
            .filter(file -> file.length() > 0)
            .collect(toList());
    footers = situation.storage().footers(situation.vertex().scanOf(first.input()), files);
  }

  private List<Split> byBlock(OrcBatch batch) {
    List<Split> splits = new ArrayList<>();
    boolean blob =
        situation.release().cutsOrcBlobs() && isOnBlobStore(batch.source().input().path());
    for (DataFile file : batch.files()) {
      if (blob) {
        OrcSplits.bySize(file, settings.number(HiveKey.ORC_BLOB_SPLIT), splits);
      } else {
        OrcSplits.byBlock(situation.placed(file, result), splits);
      }
    }
    splits.addAll(batch.deltaOnlyBuckets());
    return splits;
  }

  private boolean isOnBlobStore(String path) {
    return Arrays.stream(settings.text(HiveKey.BLOB_SCHEMES).split(",", -1))
        .anyMatch(scheme -> path.startsWith(scheme.trim() + ":"));
  }

  private List<Split> byStripe(OrcBatch batch) {
    if (batch.files().isEmpty()) {
      return batch.deltaOnlyBuckets();
    }
    List<Split> splits = new ArrayList<>();
    Scan scan = situation.vertex().scanOf(batch.source().input());
    boolean filtered =
        scan.hasPushedFilter()
            && batch.source().input().aliases().size() == 1
            && !batch.hasMergedDeltas();
    for (DataFile file : batch.files()) {
      if (file.length() == 0) {
        continue;
      }
      int before = splits.size();
      OrcFooter footer = footers.get(file.path());
      OrcFooter used =
          footer == null ? supposedFooter(file) : filtered ? footer : unfiltered(footer);
      OrcSplits.byStripe(file, used, min, max, splits);
      int made = splits.size() - before;
      if (footer == null) {
        boolean oneSplit = file.length() <= Math.min(max, file.blockSize());
        result.doubt(
            "not every ORC footer was read", filtered ? made : made - 1, oneSplit ? 0 : made);
      } else if (filtered && !footer.certain()) {
        result.doubt("Hive may skip other stripes", made, footer.stripes().size() - made);
      }
      hasRoughWeights |= footer == null || !footer.certain();
      // Hive 2 repeats these for each file whose footer it reads.
      splits.addAll(batch.deltaOnlyBuckets());
    }
    return splits;
  }

  private static OrcFooter unfiltered(OrcFooter footer) {
    List<OrcFooter.Stripe> stripes =
        footer.stripes().stream()
            .map(stripe -> OrcFooter.Stripe.of(stripe.offset(), stripe.length(), true))
            .collect(toList());
    return OrcFooter.of(stripes, footer.rows(), footer.projectedBytes(), footer.certain());
  }

  /** Shaped like a footer that was read, if any was. */
  private OrcFooter supposedFooter(DataFile file) {
    long stripe = TYPICAL_STRIPE;
    double expansion = 1;
    Optional<OrcFooter> model =
        footers.values().stream().filter(f -> !f.stripes().isEmpty()).findFirst();
    if (model.isPresent()) {
      List<OrcFooter.Stripe> stripes = model.get().stripes();
      OrcFooter.Stripe last = stripes.get(stripes.size() - 1);
      stripe = stripes.size() > 1 ? stripes.get(0).length() : stripe;
      expansion = (double) model.get().projectedBytes() / (last.offset() + last.length());
    }
    List<OrcFooter.Stripe> stripes = new ArrayList<>();
    TooManySplits.check(0, file.length(), stripe);
    for (long offset = 0; offset < file.length(); offset += stripe) {
      stripes.add(OrcFooter.Stripe.of(offset, Math.min(stripe, file.length() - offset), true));
    }
    return OrcFooter.of(stripes, 0, (long) (file.length() * expansion), false);
  }
}
