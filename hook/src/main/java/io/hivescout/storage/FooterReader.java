package io.hivescout.storage;

import static java.util.Collections.emptyList;

import io.hivescout.listing.DataFile;
import io.hivescout.listing.OrcFooter;
import io.hivescout.plan.Column;
import io.hivescout.plan.Scan;
import io.hivescout.plan.Table;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.hive.ql.io.sarg.PredicateLeaf;
import org.apache.hadoop.hive.ql.io.sarg.SearchArgument;
import org.apache.hadoop.hive.ql.io.sarg.SearchArgument.TruthValue;
import org.apache.orc.ColumnStatistics;
import org.apache.orc.OrcFile;
import org.apache.orc.Reader;
import org.apache.orc.StripeInformation;
import org.apache.orc.StripeStatistics;
import org.apache.orc.TypeDescription;
import org.apache.orc.impl.RecordReaderImpl;

/** Reads one ORC footer and judges its stripes by a scan's columns and predicate, as Hive will. */
final class FooterReader {
  private static final int TRANSACTIONAL_FIELDS = 5;

  private final Reader reader;
  private final List<Column> tableColumns;
  private final TypeDescription row;
  private boolean certain;

  private FooterReader(Reader reader, List<Column> tableColumns) {
    this.reader = reader;
    this.tableColumns = tableColumns;
    TypeDescription schema = reader.getSchema();
    List<String> fields = schema.getFieldNames();
    boolean transactional =
        fields.size() == TRANSACTIONAL_FIELDS + 1
            && fields.get(0).equals("operation")
            && fields.get(TRANSACTIONAL_FIELDS).equals("row");
    this.row = transactional ? schema.getChildren().get(TRANSACTIONAL_FIELDS) : schema;
    this.certain = !transactional;
  }

  static OrcFooter read(
      Configuration conf, DataFile file, Scan scan, Optional<SearchArgument> predicate)
      throws IOException {
    Path path = new Path(file.path());
    Reader reader =
        OrcFile.createReader(
            path,
            OrcFile.readerOptions(conf)
                .filesystem(path.getFileSystem(conf))
                .maxLength(file.length()));
    try {
      return new FooterReader(reader, scan.table().map(Table::columns).orElse(emptyList()))
          .judge(scan.columns(), predicate);
    } finally {
      // Only the ORC of Hive 4 holds the file open.
      if (Closeable.class.isInstance(reader)) {
        Closeable.class.cast(reader).close();
      }
    }
  }

  private OrcFooter judge(List<Column> needed, Optional<SearchArgument> predicate)
      throws IOException {
    List<Integer> ids =
        IntStream.range(1, row.getId()).boxed().collect(Collectors.toCollection(ArrayList::new));
    for (Column column : needed) {
      find(column.name())
          .ifPresent(
              type -> IntStream.rangeClosed(type.getId(), type.getMaximumId()).forEach(ids::add));
    }
    List<StripeStatistics> statistics =
        predicate.isPresent() ? reader.getStripeStatistics() : emptyList();
    List<OrcFooter.Stripe> stripes = new ArrayList<>();
    for (StripeInformation stripe : reader.getStripes()) {
      boolean kept =
          stripes.size() >= statistics.size()
              || mayMatch(predicate.get(), statistics.get(stripes.size()));
      stripes.add(OrcFooter.Stripe.of(stripe.getOffset(), stripe.getLength(), kept));
    }
    certain &=
        !predicate.isPresent() || reader.getWriterVersion() != OrcFile.WriterVersion.ORIGINAL;
    return OrcFooter.of(
        stripes, reader.getNumberOfRows(), reader.getRawDataSizeFromColIndices(ids), certain);
  }

  private boolean mayMatch(SearchArgument predicate, StripeStatistics stripe) {
    ColumnStatistics[] columns = stripe.getColumnStatistics();
    return predicate
        .evaluate(
            predicate.getLeaves().stream()
                .map(leaf -> truth(leaf, columns))
                .toArray(TruthValue[]::new))
        .isNeeded();
  }

  private TruthValue truth(PredicateLeaf leaf, ColumnStatistics[] columns) {
    Optional<TypeDescription> column = find(leaf.getColumnName());
    if (!column.isPresent()) {
      return TruthValue.YES_NO_NULL;
    }
    // Releases differ on the time zone of timestamp statistics.
    certain &= leaf.getType() != PredicateLeaf.Type.TIMESTAMP;
    try {
      return RecordReaderImpl.evaluatePredicate(columns[column.get().getId()], leaf, null);
    } catch (RuntimeException valueComesFromAnotherVertex) {
      return TruthValue.YES_NO_NULL;
    }
  }

  /** By name, or by position in files that Hive 1 wrote. A column that has changed is a doubt. */
  private Optional<TypeDescription> find(String name) {
    for (int i = 0; i < tableColumns.size(); i++) {
      if (tableColumns.get(i).name().equalsIgnoreCase(name)) {
        String field = i < row.getFieldNames().size() ? row.getFieldNames().get(i) : "";
        boolean found = field.equalsIgnoreCase(name) || field.equals("_col" + i);
        certain &=
            found
                && row.getChildren().get(i).toString().equals(tableColumns.get(i).type())
                && row.getChildren().get(i).getCategory().isPrimitive();
        return found ? Optional.of(row.getChildren().get(i)) : Optional.empty();
      }
    }
    return Optional.empty();
  }
}
