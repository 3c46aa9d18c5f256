package io.hivescout.cli.tally;

import static java.util.Arrays.asList;
import static java.util.stream.Collectors.toList;

import com.google.common.base.Strings;
import com.google.common.math.LongMath;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Findings or changes by one or two names. */
final class Counts {
  private static final Comparator<Report.CountRow> FEWEST_FIRST =
      Comparator.comparingLong(row -> row.count);

  private final Ledger<List<String>, Report.CountRow> rows;

  Counts(long budget) {
    rows =
        new Ledger<>(
            budget,
            FEWEST_FIRST,
            row -> 300 + 2L * (row.name.length() + Strings.nullToEmpty(row.user).length()));
  }

  void add(String name, @Nullable String user, boolean blocked, long wastedTasks) {
    rows.update(
        asList(name, user),
        () -> new Report.CountRow(name, user),
        row -> {
          row.count++;
          row.blocked += blocked ? 1 : 0;
          row.wastedTasks = LongMath.saturatedAdd(row.wastedTasks, wastedTasks);
        });
  }

  boolean forgot() {
    return rows.forgot();
  }

  List<Report.CountRow> commonest(int top) {
    return rows.stream()
        .sorted(
            FEWEST_FIRST
                .reversed()
                .thenComparing(row -> row.name)
                .thenComparing(row -> Strings.nullToEmpty(row.user)))
        .limit(top)
        .collect(toList());
  }
}
