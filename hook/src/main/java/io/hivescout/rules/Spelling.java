package io.hivescout.rules;

/** Tells typing slips from other words. */
final class Spelling {
  private Spelling() {}

  /** Whether they differ only in case and in one character added, dropped, changed or swapped. */
  static boolean isSlipOf(String typed, String real) {
    int longer = typed.length() - real.length();
    if (Math.abs(longer) > 1) {
      return false;
    }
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
    return one.regionMatches(true, at, other, otherAt, 1);
  }

  private static boolean sameFrom(String one, int at, String other, int otherAt) {
    return one.regionMatches(true, at, other, otherAt, one.length() - at);
  }
}
