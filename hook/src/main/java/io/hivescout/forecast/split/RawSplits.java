package io.hivescout.forecast.split;

import static java.util.Arrays.asList;
import static java.util.Collections.emptyList;

import io.hivescout.listing.Codec;
import io.hivescout.listing.DataFile;
import io.hivescout.plan.Format;
import io.hivescout.plan.Layout;
import io.hivescout.plan.Snapshot;
import io.hivescout.settings.HiveKey;
import io.hivescout.settings.HiveSettings;
import io.hivescout.text.Text;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;

/**
 * Mirrors {@code HiveInputFormat} and its bucketized form, which leave each format to cut its
 * files.
 */
final class RawSplits {
  private final Situation situation;
  private final Splitting result;
  private final IdentityHashMap<DataFile, Layout> layouts = new IdentityHashMap<>();

  /** Hive shares one conf among the groups, so one table's properties reach the next. */
  private HiveSettings settings;

  private boolean hasRoughWeights;

  RawSplits(Situation situation, HiveSettings settings, Splitting result) {
    this.situation = situation;
    this.settings = settings;
    this.result = result;
  }

  /** Consecutive directories of one scan form a group, with a share of the requested splits. */
  List<Split> byDirectoryGroup(List<Source> sources, long requested) {
    List<Split> splits = new ArrayList<>();
    long allDirectories = Math.round(sources.size() * situation.scale());
    for (int start = 0, end; start < sources.size(); start = end) {
      List<Object> key = groupKey(sources.get(start));
      for (end = start + 1; end < sources.size() && groupKey(sources.get(end)).equals(key); ) {
        end++;
      }
      Layout layout = sources.get(start).layout();
      settings = settings.with(layout.settings());
      int splitsBefore = splits.size();
      cut(sources.subList(start, end), (end - start) * (requested / allDirectories), splits);
      if (splits.isEmpty() && situation.vertex().runsWithoutInput()) {
        splits.add(standIn(sources.get(start)));
        result.explain("no input, but Hive starts one task");
      }
      splits
          .subList(splitsBefore, splits.size())
          .forEach(split -> layouts.put(split.file(), layout));
    }
    return splits;
  }

  /** One task for each file that yields a split. */
  List<Split> oneForEachFile(List<Source> sources) {
    List<Split> splits = new ArrayList<>();
    for (Source source : sources) {
      boolean orc = source.layout().format() == Format.ORC;
      List<DataFile> files = files(source, true);
      if (source.layout().cutsByOwnRules()) {
        result.doubt(source.layout().formatClass() + " may pass over some files", files.size(), 0);
      }
      if (orc) {
        files = new OrcGroup(situation, settings, result).withStripes(source, files);
      }
      result.files().addAll(files);
      files.forEach(file -> splits.add(new Split(file, 0, file.length())));
    }
    result.explain("one per file, to keep buckets whole");
    return splits;
  }

  void addAsTasks(List<Split> splits) {
    result.addTasks(splits);
    result.addUnseenTasks(splits.size() * (situation.scale() - 1));
  }

  /** Whether Tez may weigh the splits otherwise. */
  boolean hasRoughWeights() {
    return hasRoughWeights;
  }

  /** What Tez compares to keep unlike splits apart. */
  String schemaOf(Split split) {
    Layout layout = layouts.get(split.file());
    // Splits that keep files whole have none.
    return layout == null ? "" : layout.formatClass() + " " + layout.serde();
  }

  private static Split standIn(Source source) {
    return new Split(
        DataFile.of(source.input().path(), "null", 1, 1, 0, Codec.NONE, emptyList()), 0, 1);
  }

  private static List<Object> groupKey(Source source) {
    List<String> aliases = source.input().aliases();
    return asList(
        source.layout().formatClass(),
        source.layout().table(),
        aliases.size() == 1 ? aliases.get(0) : "");
  }

  private void cut(List<Source> group, long requested, List<Split> splits) {
    Layout layout = group.get(0).layout();
    if (layout.snapshot().filter(snapshot -> !snapshot.isPinned()).isPresent()) {
      result.doubt("open and aborted transactions are not known", 0, 0);
    }
    if (layout.cutsByOwnRules()) {
      result.refuse(layout.formatClass() + " cuts files by its own rules");
    } else if (layout.format() == Format.NULL_ROWS) {
      group.forEach(source -> splits.add(standIn(source)));
      result.explain("no file needs reading");
    } else if (layout.format() == Format.ORC) {
      if (layout.hasHeaderOrFooter()) {
        settings = settings.with(HiveKey.MIN_SPLIT, Long.MAX_VALUE);
      }
      OrcGroup orc = new OrcGroup(situation, settings, result);
      orc.cut(group, requested, splits);
      hasRoughWeights |= orc.hasRoughWeights();
    } else {
      cutPlainFiles(group, requested, splits);
    }
  }

  private void cutPlainFiles(List<Source> group, long requested, List<Split> splits) {
    Layout layout = group.get(0).layout();
    boolean recursive = settings.flag(HiveKey.RECURSIVE);
    List<DataFile> files = new ArrayList<>();
    group.forEach(source -> files.addAll(files(source, recursive)));
    result.files().addAll(files);
    boolean keptWhole = layout.hasHeaderOrFooter() && !canSkipHeaders(layout, files);
    if (keptWhole) {
      settings = settings.with(HiveKey.MIN_SPLIT, Long.MAX_VALUE);
    }
    long minimum = Math.max(layout.smallestSplit(), settings.number(HiveKey.MIN_SPLIT));
    FileSplits formula = new FileSplits(files, requested, minimum);
    boolean heedsCodecs = layout.format() == Format.TEXT || layout.format() == Format.OTHER;
    int before = splits.size();
    int compressed = 0;
    for (DataFile file : files) {
      boolean unsplittable = heedsCodecs && file.codec() == Codec.UNSPLITTABLE;
      formula.cut(file, !unsplittable, splits);
      compressed += unsplittable ? 1 : 0;
      if (unsplittable || keptWhole) {
        result.wholeFiles().add(file);
      }
    }
    int made = splits.size() - before;
    if (layout.format() == Format.OTHER) {
      result.doubt(
          layout.formatClass() + " is taken to split like text", made - files.size(), made / 2.0);
    }
    // Skipping a header shortens a split by a line that only reading the file would measure.
    hasRoughWeights |= layout.hasHeaderOrFooter() && !keptWhole;
    if (!files.isEmpty()) {
      result.explain(describe(files, made, compressed, keptWhole, formula));
    }
  }

  private String describe(
      List<DataFile> files, int splits, int compressed, boolean keptWhole, FileSplits formula) {
    if (compressed == files.size()) {
      return "one per file: " + codecName(files.get(0)) + " cannot be split";
    }
    if (keptWhole) {
      return "one per file: header or footer lines prevent splitting";
    }
    return splits == files.size()
        ? "one per file"
        : Text.count(Math.round(files.size() * situation.scale()), "file")
            + " cut every "
            + Text.bytes((double) formula.splitSize(files.get(0)));
  }

  private static String codecName(DataFile file) {
    String extension = file.name().substring(file.name().lastIndexOf('.') + 1);
    return extension.equals("gz") ? "gzip" : extension;
  }

  private boolean canSkipHeaders(Layout layout, List<DataFile> files) {
    return situation.release().splitsTextWithHeaders()
        && layout.format() == Format.TEXT
        && files.stream().allMatch(file -> file.codec() == Codec.NONE);
  }

  private List<DataFile> files(Source source, boolean recursive) {
    Optional<Snapshot> snapshot =
        source.layout().snapshot().filter(s -> s.deltas() == Snapshot.Deltas.INSERT_ONLY);
    if (!snapshot.isPresent()) {
      return source.contents().visibleFiles(recursive);
    }
    TransactionalFiles valid = new TransactionalFiles(source.contents(), snapshot.get());
    List<DataFile> files = new ArrayList<>(valid.originals());
    valid.parts().forEach(files::addAll);
    if (!valid.originals().isEmpty() && files.size() > valid.originals().size()) {
      result.doubt("files from before the table was transactional are cut apart", 1, 2);
    }
    return files;
  }
}
