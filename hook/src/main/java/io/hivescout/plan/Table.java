package io.hivescout.plan;

import com.google.auto.value.AutoValue;
import java.util.List;

/** A table in the metastore. */
@AutoValue
public abstract class Table {
  public static Table of(
      String database,
      String name,
      List<Column> columns,
      List<Column> partitionColumns,
      boolean temporary) {
    return new AutoValue_Table(database, name, columns, partitionColumns, temporary);
  }

  public abstract String database();

  public abstract String name();

  /** The columns stored in its files. */
  public abstract List<Column> columns();

  public abstract List<Column> partitionColumns();

  public abstract boolean temporary();

  public final String fullName() {
    return database() + "." + name();
  }
}
