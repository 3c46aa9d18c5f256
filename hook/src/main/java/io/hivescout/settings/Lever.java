package io.hivescout.settings;

/** What Scout may change before a job starts. */
public enum Lever {
  REDUCERS,
  ORC,
  MAPPERS,
  MERGE
}
