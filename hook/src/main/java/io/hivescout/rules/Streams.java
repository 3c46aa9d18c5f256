package io.hivescout.rules;

import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;

/** What Java 8's streams lack. */
final class Streams {
  private Streams() {}

  static <T> Stream<T> of(Optional<T> optional) {
    return optional.map(Stream::of).orElseGet(Stream::empty);
  }

  /** The results of a function that may have none. */
  static <T, R> Stream<R> present(Stream<T> stream, Function<T, Optional<R>> function) {
    return stream.map(function).filter(Optional::isPresent).map(Optional::get);
  }
}
