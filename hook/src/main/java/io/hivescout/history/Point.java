package io.hivescout.history;

/** A place in a plan where rows are written or shuffled, and how its figures follow the input. */
final class Point {
  private final String name;
  private final double input;
  private final boolean mayBeBounded;
  private final boolean perTask;

  Point(String name, double input, boolean mayBeBounded, boolean perTask) {
    this.name = name;
    this.input = input;
    this.mayBeBounded = mayBeBounded;
    this.perTask = perTask;
  }

  int key(Figure figure) {
    return figure.at(name);
  }

  /** The bytes in the tables upstream. */
  double input() {
    return input;
  }

  boolean isSized() {
    return input > 0;
  }

  /** Whether a GROUP BY or a LIMIT upstream may keep its rows from growing with the input. */
  boolean mayBeBounded() {
    return mayBeBounded;
  }

  /** Whether that bound holds for each task, as that of map-side aggregation does. */
  boolean isBoundPerTask() {
    return perTask;
  }

  Observation observe(Figure figure, double value, double tasks) {
    return Observation.of(key(figure), value, input, tasks);
  }
}
