package io.hivescout.sandbox.accuracy;

import com.google.gson.JsonObject;

/** A count as Scout gave it. With the basis {@code unknown} or {@code absent} it has no numbers. */
record Claim(long value, long low, long high, String basis, String why) {
  static final Claim ABSENT = new Claim(0, 0, 0, "absent", "not forecast");

  static Claim of(JsonObject json, String count) {
    String basis = json.get("basis").getAsString();
    String why = json.get("why").getAsString();
    return json.has(count)
        ? new Claim(
            json.get(count).getAsLong(),
            json.get("low").getAsLong(),
            json.get("high").getAsLong(),
            basis,
            why)
        : new Claim(0, 0, 0, basis, why);
  }

  /** The sum is only as sure as its less sure part. */
  Claim plus(Claim other) {
    String weaker = isExact() || !other.hasNumbers() ? other.basis : basis;
    return new Claim(
        value + other.value, low + other.low, high + other.high, weaker, why + "; " + other.why);
  }

  boolean hasNumbers() {
    return !isUnknown() && !equals(ABSENT);
  }

  boolean isUnknown() {
    return basis.equals("unknown");
  }

  boolean isExact() {
    return basis.equals("exact");
  }

  /** How many times its low end the high end is. A range from zero counts as from one. */
  double width() {
    return (double) Math.max(1, high) / Math.max(1, low);
  }

  @Override
  public String toString() {
    return hasNumbers()
        ? "%s %d [%d, %d]: %s".formatted(basis, value, low, high, why)
        : basis + ": " + why;
  }
}
