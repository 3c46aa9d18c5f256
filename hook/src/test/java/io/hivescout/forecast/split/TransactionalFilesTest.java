package io.hivescout.forecast.split;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.hivescout.listing.DataFile;
import io.hivescout.plan.Snapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.apache.hadoop.hive.common.ValidReadTxnList;
import org.apache.hadoop.hive.common.ValidReaderWriteIdList;
import org.apache.hadoop.hive.common.ValidTxnList;
import org.apache.hadoop.hive.ql.io.AcidDirectory;
import org.apache.hadoop.hive.ql.io.AcidUtils;
import org.apache.hive.common.util.Ref;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Holds Scout against {@code AcidUtils}, on what random writes and compactions leave behind. */
final class TransactionalFilesTest {
  @TempDir Path temp;

  @Test
  void readsTheDirectoriesThatHiveReads() {
    Dice.roll(
        150,
        dice -> {
          History history = new History(dice);
          PlacedTable table = history.table;

          TransactionalFiles scout = new TransactionalFiles(table.list(), history.snapshot());

          AcidDirectory hive = history.acidState();
          assertThat(scout.parts())
              .as("%s as of %s", history.directories, history.writeIds())
              .map(files -> new org.apache.hadoop.fs.Path(files.get(0).directory()))
              .containsExactlyInAnyOrderElementsOf(
                  Stream.concat(
                          Stream.ofNullable(hive.getBaseDirectory()),
                          hive.getCurrentDirectories().stream()
                              .filter(delta -> !delta.isDeleteDelta())
                              .map(AcidUtils.ParsedDelta::getPath))
                      .toList());
          assertThat(scout.originals())
              .map(DataFile::name)
              .isEqualTo(
                  hive.getOriginalFiles().stream()
                      .map(file -> file.getFileStatus().getPath().getName())
                      .toList());
        });
  }

  /** A table that no cleaner has visited, and a reader's view of it. */
  private final class History {
    private final Dice dice;
    private final PlacedTable table;
    private final List<String> directories = new ArrayList<>();
    private final Set<Long> open = new TreeSet<>();
    private final Set<Long> aborted = new TreeSet<>();
    private final long watermark;
    private long base;

    History(Dice dice) throws IOException {
      this.dice = dice;
      table = new PlacedTable(temp, dice, PlacedTable.hosts(1, 1), 1);
      watermark = dice.between(1, 12);
      if (dice.oneIn(3)) {
        table.add("000000_0", 1, 1);
      }
      for (long id = 1; id <= watermark + 2; id++) {
        write(id);
        // The compactor stops below the oldest write that is still open.
        if (open.isEmpty() && id <= watermark && id > base + 1 && dice.oneIn(4)) {
          compact(id);
        }
      }
    }

    private void write(long id) throws IOException {
      if (id <= watermark && dice.oneIn(4)) {
        (dice.oneIn(3) ? open : aborted).add(id);
      }
      // An overwrite locks readers out for as long as it is open.
      if (!open.contains(id) && dice.oneIn(8)) {
        add("base_%07d".formatted(id));
        base = aborted.contains(id) ? base : id;
        return;
      }
      for (int statement = dice.oneOf(0, 0, 1); statement >= 0; statement--) {
        for (String kind : dice.distinct(dice.between(1, 2), List.of("delta", "delete_delta"))) {
          add("%s_%07d_%07d_%04d".formatted(kind, id, id, statement));
        }
      }
    }

    private void compact(long id) throws IOException {
      if (dice.oneIn(2)) {
        add("delta_%07d_%07d_v%07d".formatted(base + 1, id, id));
        add("delete_delta_%07d_%07d_v%07d".formatted(base + 1, id, id));
        return;
      }
      if (directories.contains("base_%07d".formatted(id))) {
        return;
      }
      base = id;
      if (dice.oneIn(2)) {
        add("base_%07d_v%07d".formatted(id, id));
      } else {
        // Hive 3 marks a compacted base by a file instead.
        add("base_%07d".formatted(id));
        Path mark =
            Files.writeString(
                temp.resolve("mark"), "{\"thisFileVersion\":\"0\",\"dataFormat\":\"compacted\"}");
        table.copy(mark, "base_%07d/_metadata_acid".formatted(id), 100);
      }
    }

    private void add(String directory) throws IOException {
      directories.add(directory);
      table.add(directory + "/bucket_00000", 1, 1);
    }

    Snapshot snapshot() {
      Set<Long> invalid = new TreeSet<>(open);
      invalid.addAll(aborted);
      return Snapshot.of(Snapshot.Deltas.SPLIT, watermark, invalid);
    }

    String writeIds() {
      long oldestOpen = open.stream().findFirst().orElse(Long.MAX_VALUE);
      return "default.t:%d:%d:%s:%s".formatted(watermark, oldestOpen, ids(open), ids(aborted));
    }

    AcidDirectory acidState() throws IOException {
      table.conf().set(ValidTxnList.VALID_TXNS_KEY, new ValidReadTxnList().writeToString());
      return AcidUtils.getAcidState(
          null,
          new org.apache.hadoop.fs.Path(table.location()),
          table.conf(),
          ValidReaderWriteIdList.fromValue(writeIds()),
          Ref.from(false),
          false);
    }

    private static String ids(Set<Long> ids) {
      return ids.stream().map(String::valueOf).collect(joining(","));
    }
  }
}
