package io.hivescout.sandbox;

/**
 * One side of a MapReduce job, or one Tez vertex, that really ran.
 *
 * @param name {@code map}, {@code reduce} or the vertex's name
 * @param role {@code map}, {@code reduce} or {@code merge}
 */
public record Step(String stage, String name, String role, int tasks) {
  @Override
  public String toString() {
    return stage + " " + name + (role.equals("merge") ? " (merge)" : "") + "=" + tasks;
  }
}
