package io.hivescout.forecast.flow;

/**
 * Which way the guesses go. A forecast is made once with each lean, so its range comes from three
 * consistent pictures of the data rather than from stacked margins.
 */
public enum Lean {
  LOW,
  LIKELY,
  HIGH;

  /** Picks among three guesses, given in the order that leads to least, likely and most data. */
  public double pick(double low, double likely, double high) {
    return this == LOW ? low : this == LIKELY ? likely : high;
  }

  /** A factor of 1, give or take a ratio. */
  public double spread(double ratio) {
    return pick(1 / ratio, 1, ratio);
  }

  Lean opposite() {
    return this == LOW ? HIGH : this == HIGH ? LOW : LIKELY;
  }
}
