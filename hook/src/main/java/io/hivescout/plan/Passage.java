package io.hivescout.plan;

import com.google.auto.value.AutoValue;
import java.util.List;

/** Any other operator, known only by what it does to the number of rows. */
@AutoValue
public abstract class Passage extends Op {
  /** The operators that Scout tells apart. */
  public enum Kind {
    /** Hands on the rows of all its inputs: a union or a forward. */
    FORWARD,
    WINDOW,
    /** One of Hive's table functions, such as explode. */
    GENERATE,
    /** Pairs a table function's rows with the row that they came from. */
    LATERAL_VIEW,
    /** TRANSFORM, or a user's own table function. */
    SCRIPT,
    /** Rows from somewhere that the plan does not show. */
    UNKNOWN
  }

  public static Passage of(Place place, List<Op> inputs, Kind kind, List<Column> columns) {
    return new AutoValue_Passage(place, inputs, kind, columns);
  }

  public abstract Kind kind();

  public abstract List<Column> columns();
}
