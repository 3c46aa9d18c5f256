package io.hivescout.plan;

import com.google.auto.value.AutoValue;
import java.util.List;
import java.util.Optional;

/** One stage that goes to the cluster: a MapReduce job or a Tez DAG. */
@AutoValue
public abstract class Job {
  /** What decides whether a job runs. */
  public enum Gate {
    ALWAYS,
    /** One alternative of a {@link JoinChoice}. */
    JOIN_CHOICE,
    /** Runs only if a join meets skewed keys. */
    SKEW,
    /** Runs only if a map join fails. */
    BACKUP
  }

  public static Job of(
      String stage, Gate gate, Optional<JoinChoice> choice, List<Vertex> vertices, List<Op> ops) {
    return new AutoValue_Job(stage, gate, choice, vertices, ops);
  }

  public abstract String stage();

  public abstract Gate gate();

  public abstract Optional<JoinChoice> choice();

  /** Each vertex after those that feed it. */
  public abstract List<Vertex> vertices();

  /** The vertices' operators, and those that build hash tables for them before the job starts. */
  public abstract List<Op> ops();
}
