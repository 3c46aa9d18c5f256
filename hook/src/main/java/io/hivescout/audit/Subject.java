package io.hivescout.audit;

import com.google.auto.value.AutoValue;

/** The statement that a record is about, free of its literals. */
@AutoValue
public abstract class Subject {
  public static Subject of(
      String queryId,
      int attempt,
      String user,
      String database,
      String maskedQuery,
      String fingerprint,
      boolean explain) {
    return new AutoValue_Subject(
        queryId, attempt, user, database, maskedQuery, fingerprint, explain);
  }

  public abstract String queryId();

  /** From 1. Hive keeps the query id when it compiles and runs a failed statement again. */
  public abstract int attempt();

  public abstract String user();

  public abstract String database();

  public abstract String maskedQuery();

  public abstract String fingerprint();

  public abstract boolean explain();
}
