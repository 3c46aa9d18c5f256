package io.hivescout.plan;

import java.util.List;
import java.util.stream.Stream;

/** A set of like tasks. */
public interface Vertex {
  Place place();

  /** The operators that each task runs, each after its inputs. */
  List<Op> ops();

  default <T extends Op> Stream<T> ops(Class<T> kind) {
    return ops().stream().filter(kind::isInstance).map(kind::cast);
  }

  default boolean has(Class<? extends Op> kind) {
    return ops().stream().anyMatch(kind::isInstance);
  }
}
