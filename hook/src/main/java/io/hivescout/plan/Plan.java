package io.hivescout.plan;

import com.google.auto.value.AutoValue;
import java.util.List;
import java.util.stream.Stream;

/** The jobs of one compiled statement. */
@AutoValue
public abstract class Plan {
  public static Plan of(
      Release release, Engine engine, List<Job> jobs, List<Merge> merges, boolean hasDistributeBy) {
    return new AutoValue_Plan(release, engine, jobs, merges, hasDistributeBy);
  }

  public abstract Release release();

  public abstract Engine engine();

  /** Every job but the merges, each after those that it depends on. */
  public abstract List<Job> jobs();

  public abstract List<Merge> merges();

  /** Whether the statement is known to say DISTRIBUTE BY or CLUSTER BY, which no setting undoes. */
  public abstract boolean hasDistributeBy();

  public final Stream<Vertex> vertices() {
    return jobs().stream().flatMap(job -> job.vertices().stream());
  }

  /** Every operator of a kind, the small sides of map joins included. */
  public final <T extends Op> Stream<T> ops(Class<T> kind) {
    return jobs().stream()
        .flatMap(job -> job.ops().stream())
        .filter(kind::isInstance)
        .map(kind::cast);
  }
}
