package io.hivescout.history;

import io.hivescout.forecast.Step;
import io.hivescout.plan.Place;
import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;

/** What one step really did. Whatever Hive does not let us know is absent. */
public final class Measured {
  /** The things that can be measured. */
  public enum Metric {
    TASKS,
    /** As transferred, so after any compression. */
    SHUFFLE_BYTES,
    /** Rows that the step sent to any shuffle. */
    ROWS_SENT,
    /** The uncompressed bytes that all steps of its stage sent. */
    STAGE_BYTES_SENT,
    GROUPS,
    OUTPUT_BYTES,
    OUTPUT_FILES
  }

  private final Place place;
  private final Step.Role role;
  private final Map<Metric, Long> values = new EnumMap<>(Metric.class);

  public Measured(Place place, Step.Role role) {
    this.place = place;
    this.role = role;
  }

  public Place place() {
    return place;
  }

  public Step.Role role() {
    return role;
  }

  public void add(Metric metric, long value) {
    values.merge(metric, value, Long::sum);
  }

  public Optional<Long> get(Metric metric) {
    return Optional.ofNullable(values.get(metric));
  }
}
