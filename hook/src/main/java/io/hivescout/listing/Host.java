package io.hivescout.listing;

import com.google.auto.value.AutoValue;

/** A machine that holds replicas. */
@AutoValue
public abstract class Host {
  public static final String DEFAULT_RACK = "/default-rack";

  public static Host of(String name, String rack) {
    return new AutoValue_Host(name, rack);
  }

  public abstract String name();

  public abstract String rack();
}
