package io.hivescout.rules;

import static java.util.Collections.emptyList;
import static java.util.stream.Collectors.groupingBy;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Tells typing slips from other words. */
final class Spelling {
  private final Map<Integer, List<String>> byLength;

  Spelling(Stream<String> words) {
    byLength = words.collect(groupingBy(String::length));
  }

  /** The word that was meant, or of several the first in the alphabet. */
  Optional<String> meantBy(String typed) {
    String first = null;
    for (int length = typed.length() - 1; length <= typed.length() + 1; length++) {
      for (String word : byLength.getOrDefault(length, emptyList())) {
        if (isSlipOf(typed, word) && (first == null || word.compareTo(first) < 0)) {
          first = word;
        }
      }
    }
    return Optional.ofNullable(first);
  }

  /**
   * Whether they differ only in case, in _ for -, and in one character added, dropped, changed or
   * swapped.
   */
  private static boolean isSlipOf(String typed, String real) {
    int longer = typed.length() - real.length();

    int shared = Math.min(typed.length(), real.length());
    int at = 0;
    while (at < shared && same(typed, at, real, at)) {
      at++;
    }
    if (at == shared) {
      return !typed.equals(real);
    }
    if (longer != 0) {
      return sameFrom(typed, at + Math.max(0, longer), real, at + Math.max(0, -longer));
    }
    return sameFrom(typed, at + 1, real, at + 1)
        || (same(typed, at, real, at + 1)
            && same(typed, at + 1, real, at)
            && sameFrom(typed, at + 2, real, at + 2));
  }

  private static boolean same(String one, int at, String other, int otherAt) {
    return plain(one.charAt(at)) == plain(other.charAt(otherAt));
  }

  private static boolean sameFrom(String one, int at, String other, int otherAt) {
    return IntStream.range(0, one.length() - at)
        .allMatch(i -> same(one, at + i, other, otherAt + i));
  }

  private static char plain(char c) {
    return c == '_' ? '-' : Character.toLowerCase(c);
  }
}
