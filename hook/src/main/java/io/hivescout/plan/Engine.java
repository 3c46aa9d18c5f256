package io.hivescout.plan;

/** What runs a plan's jobs. */
public enum Engine {
  MR("MapReduce"),
  TEZ("Tez");

  private final String title;

  Engine(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }
}
