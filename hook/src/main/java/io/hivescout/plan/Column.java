package io.hivescout.plan;

import com.google.auto.value.AutoValue;

/** A column's name and Hive type. */
@AutoValue
public abstract class Column {
  public static Column of(String name, String type) {
    return new AutoValue_Column(name, type);
  }

  public abstract String name();

  public abstract String type();
}
