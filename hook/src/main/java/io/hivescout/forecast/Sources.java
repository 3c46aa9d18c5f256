package io.hivescout.forecast;

import static java.util.Collections.emptyList;

import io.hivescout.forecast.flow.Lean;
import io.hivescout.forecast.split.Source;
import io.hivescout.listing.Codec;
import io.hivescout.listing.DataFile;
import io.hivescout.listing.Directory;
import io.hivescout.listing.Storage;
import io.hivescout.plan.Engine;
import io.hivescout.plan.Format;
import io.hivescout.plan.Input;
import io.hivescout.plan.MapVertex;
import io.hivescout.plan.Totals;
import io.hivescout.settings.HiveKey;
import io.hivescout.settings.HiveSettings;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.UnaryOperator;

/** The files that one vertex will find under one lean: listed, supposed or stand-ins. */
final class Sources {
  private static final int MOST_SUPPOSED_FILES = 20_000;

  /** About as many files as are still cut one by one when the budget is spent. */
  private static final int MOST_FILES_WHEN_LATE = 2_000;

  private final Forecast forecast;
  private final MapVertex vertex;
  private final HiveSettings settings;
  private final Lean lean;
  private final List<Source> sources = new ArrayList<>();
  private final double keptShare;
  private boolean leans;
  private boolean hasPlacedStandIn;

  Sources(Forecast forecast, MapVertex vertex, Lean lean) {
    this.forecast = forecast;
    this.vertex = vertex;
    this.settings = forecast.settings(vertex);
    this.lean = lean;
    Storage storage = forecast.evidence().storage();
    this.keptShare = keptShare(storage);
    Random dice = new Random(0);
    Set<String> unlisted = new HashSet<>(vertex.scans().keySet());
    vertex.inputs().stream()
        .filter(input -> storage.contents(input.path()).isPresent())
        .forEach(input -> input.aliases().forEach(unlisted::remove));
    int budget = MOST_SUPPOSED_FILES;
    for (Input input : vertex.inputs()) {
      Directory contents = storage.contents(input.path()).orElse(null);
      if (input.isPending()) {
        addPending(input);
      } else if (contents != null && keptShare < 1) {
        contents.sample(keptShare, dice).ifPresent(kept -> addListed(input, kept));
      } else if (contents != null) {
        addListed(input, contents);
      } else if (budget > 0
          && unlisted.contains(input.aliases().get(0))
          && input.recorded().isPresent()) {
        Totals totals = input.recorded().get();
        long files = Math.max(1, Math.min(totals.files(), MOST_SUPPOSED_FILES));
        add(
            input,
            input.path(),
            files,
            (double) totals.bytes() / Math.max(1, totals.files()),
            Codec.NONE);
        budget -= (int) files;
      }
    }
  }

  List<Source> list() {
    return sources;
  }

  /** Whether files that were listed are left out, for want of time to cut them all. */
  boolean isThinned() {
    return keptShare < 1;
  }

  /** Whether another lean would give other files. */
  boolean leans() {
    return leans;
  }

  /** Whether a stand-in with some bytes in it will be written to a host that cannot be foreseen. */
  boolean hasPlacedStandIn() {
    return hasPlacedStandIn;
  }

  long bytes() {
    return sources.stream().mapToLong(source -> source.contents().bytes()).sum();
  }

  private double keptShare(Storage storage) {
    if (!storage.isLate()) {
      return 1;
    }
    long files =
        vertex.inputs().stream()
            .mapToLong(
                input -> storage.contents(input.path()).map(Directory::visibleFileCount).orElse(0L))
            .sum();
    return Math.min(1, MOST_FILES_WHEN_LATE / (double) files);
  }

  private void addPending(Input input) {
    Output output = forecast.output(input.producers().get(0));
    double bytes = output.bytes().map(amount -> amount.under(lean)).orElse(0.0);
    long files = Math.min(MOST_SUPPOSED_FILES, (long) output.files().amount().under(lean));
    boolean whole = input.producers().get(0).compressed() && input.layout().format() == Format.TEXT;
    leans = true;
    if (files == 0) {
      addListed(input, Directory.EMPTY);
    } else {
      add(
          input,
          input.path(),
          files,
          bytes / (double) files,
          whole ? Codec.UNSPLITTABLE : Codec.NONE);
    }
  }

  /**
   * MapReduce reads a stand-in for an empty directory. Hidden files count as contents only if Hive
   * happens to have summarised the directory.
   */
  private void addListed(Input input, Directory contents) {
    boolean looksEmpty =
        forecast.plan().engine() == Engine.MR
            && contents.visibleChildren().isEmpty()
            && contents.visibleFiles(false).isEmpty();
    boolean doubtful = looksEmpty && !contents.isEmpty() && !forecast.summarises(vertex);
    leans |= doubtful;
    if (!looksEmpty || (!contents.isEmpty() && (!doubtful || lean == Lean.LOW))) {
      sources.add(Source.listed(input, contents));
      return;
    }
    Format format = input.layout().format();
    boolean hasHeader = format != Format.TEXT && format != Format.ORC;
    String scratch = settings.text(HiveKey.SCRATCH_DIR);
    String path = scratch.contains(":") ? scratch : settings.text(HiveKey.DEFAULT_FILE_SYSTEM);
    leans |= hasHeader;
    hasPlacedStandIn |= hasHeader && Cluster.hasLocality(path);
    double largest =
        format == Format.SEQUENCE || format == Format.RCFILE
            ? 200
            : 400
                + 200.0
                    * vertex.scanOf(input).table().map(table -> table.columns().size()).orElse(0);
    add(
        input,
        path,
        1,
        hasHeader ? lean.pick(format == Format.OTHER ? 0 : 40, 90, largest) : 0,
        Codec.NONE);
  }

  private void add(Input input, String path, long count, double size, Codec codec) {
    long blockSize =
        settings.number(Cluster.hasLocality(path) ? HiveKey.BLOCK_SIZE : HiveKey.LOCAL_BLOCK_SIZE);
    int replication = (int) settings.number(HiveKey.REPLICATION);
    UnaryOperator<DataFile> placement = forecast.evidence().cluster().placement(lean);
    List<DataFile> files = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      DataFile file =
          DataFile.of(
              path, i + "_0", (long) Math.ceil(size), blockSize, replication, codec, emptyList());
      files.add(size == 0 ? file : placement.apply(file));
    }
    sources.add(Source.supposed(input, Directory.of(files)));
  }
}
