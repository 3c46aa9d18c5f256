package io.hivescout.forecast;

import static java.util.Collections.emptyList;

import io.hivescout.plan.JoinChoice;
import io.hivescout.plan.ReduceVertex;
import io.hivescout.plan.Sink;
import java.util.List;
import java.util.Optional;

/** What earlier runs of the same statement shape tell, scaled to today's input. */
public interface Experience {
  Experience NONE = new Experience() {};

  /** The bytes that all the sinks of a directory write, given today's writers. */
  default Optional<Amount> bytesWritten(Sink sink, double writers) {
    return Optional.empty();
  }

  /** The dynamic partitions that they write. */
  default Optional<Amount> partitions(Sink sink) {
    return Optional.empty();
  }

  /**
   * The sizes of those partitions against their average, in equally large sets; none if unknown.
   */
  default List<Double> partitionSizes(Sink sink) {
    return emptyList();
  }

  /**
   * How widely they scatter files: 0 for as few as can be, 1 for every writer in every partition.
   */
  default Optional<Amount> scatter(Sink sink) {
    return Optional.empty();
  }

  /** The uncompressed bytes shuffled to a vertex, given today's senders. */
  default Optional<Amount> shuffled(ReduceVertex vertex, double senders) {
    return Optional.empty();
  }

  /** The distinct sort keys that reach a vertex; its partition keys are no more than these. */
  default Optional<Amount> groups(ReduceVertex vertex) {
    return Optional.empty();
  }

  /** Whether a join's map-join branch failed, and the shuffle join ran in its place. */
  default boolean fellBack(JoinChoice choice) {
    return false;
  }

  /** The slots that Tez seemed to have. */
  default Optional<Amount> slots() {
    return Optional.empty();
  }
}
