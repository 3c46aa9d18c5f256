package io.hivescout.cli.tally;

import static java.util.stream.Collectors.toList;

import com.google.common.collect.ImmutableSet;
import com.google.common.math.LongMath;
import io.hivescout.cli.log.Entry;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** The tables that are given many small files, or hold them. */
final class Tables {
  private static final ImmutableSet<String> RULES =
      ImmutableSet.of("small-output-files", "dynamic-partition-files");
  private static final Comparator<Report.TableRow> WORST_LAST =
      Comparator.<Report.TableRow>comparingLong(row -> row.smallFilesWritten)
          .thenComparingLong(row -> row.filesAtLastRead)
          .thenComparingLong(row -> row.writes);

  private final Ledger<Long, Report.TableRow> tables;

  Tables(long budget) {
    tables =
        new Ledger<>(budget, WORST_LAST, row -> 300 + 2L * (row.table.length() + row.fix.length()));
  }

  static Optional<Entry.Finding> warningAbout(Entry.TableFiles output, Entry forecast) {
    return forecast.findings.stream()
        .filter(finding -> RULES.contains(finding.rule) && finding.stage.equals(output.stage))
        .filter(finding -> forecast.outputs.size() == 1 || isNamed(output.table, finding.message))
        .findFirst();
  }

  /** One stage may write several tables. */
  private static boolean isNamed(String table, String message) {
    return Pattern.compile(Pattern.quote(table) + "(?!\\w)").matcher(message).find();
  }

  void add(Entry forecast) {
    for (Entry.TableFiles output : forecast.outputs) {
      update(
          output,
          row ->
              warningAbout(output, forecast)
                  .ifPresent(finding -> row.fix = String.join(" ", finding.fix)));
    }
    for (Entry.TableFiles input : forecast.inputs) {
      if (new Volume(input.files, input.bytes).isManySmallFiles()) {
        update(input, row -> read(row, input, forecast.time()));
      }
    }
  }

  /** What was measured counts in place of what was forecast. */
  void addWrites(Claims claims, Optional<Outcome> outcome) {
    claims.forEachWrite(
        (table, stage, files, bytes, warned) -> {
          Volume volume =
              outcome
                  .flatMap(ran -> ran.written(stage, claims.writes() == 1))
                  .orElse(new Volume(files, bytes));
          tables.updateIfKept(table, row -> write(row, volume, warned));
        });
  }

  boolean forgot() {
    return tables.forgot();
  }

  List<Report.TableRow> worst(int top) {
    return tables.stream()
        .filter(row -> row.smallFilesWritten + row.filesAtLastRead > 0)
        .sorted(WORST_LAST.reversed().thenComparing(row -> row.table))
        .limit(top)
        .collect(toList());
  }

  private void update(Entry.TableFiles files, Consumer<Report.TableRow> change) {
    if (!files.table.isEmpty()) {
      tables.update(Entry.hash(files.table), () -> new Report.TableRow(files.table), change);
    }
  }

  private static void read(Report.TableRow row, Entry.TableFiles input, long time) {
    if (time >= row.lastRead) {
      row.lastRead = time;
      row.filesAtLastRead = input.files;
      row.bytesAtLastRead = input.bytes;
    }
  }

  private static void write(Report.TableRow row, Volume volume, boolean warned) {
    row.writes++;
    if (volume.isManySmallFiles() || (warned && volume.files > 1)) {
      row.smallWrites++;
      row.smallFilesWritten = LongMath.saturatedAdd(row.smallFilesWritten, volume.files);
      row.smallBytesWritten =
          LongMath.saturatedAdd(row.smallBytesWritten, Math.max(0, volume.bytes));
    }
  }
}
