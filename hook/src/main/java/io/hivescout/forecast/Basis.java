package io.hivescout.forecast;

/** What a number rests on, from the surest down. */
public enum Basis {
  /** Follows from the plan, settings and files. */
  EXACT,
  /** From earlier runs of the same statement shape, scaled to today's input. */
  HISTORY,
  /** Rests on statistics, a sample, cluster headroom or timing. */
  ESTIMATE,
  UNKNOWN;

  /** The basis of a number that is worked out from two others. */
  public Basis and(Basis other) {
    return compareTo(other) >= 0 ? this : other;
  }
}
