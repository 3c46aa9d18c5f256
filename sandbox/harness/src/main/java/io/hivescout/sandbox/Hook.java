package io.hivescout.sandbox;

/** The places where Scout can be registered. */
public enum Hook {
  PRE("hive.exec.pre.hooks", "io.hivescout.ScoutHook"),
  POST("hive.exec.post.hooks", "io.hivescout.ScoutHook"),
  FAILURE("hive.exec.failure.hooks", "io.hivescout.ScoutHook"),
  ANALYZER("hive.semantic.analyzer.hook", "io.hivescout.ScoutAnalyzerHook");

  private final String setting;
  private final String className;

  Hook(String setting, String className) {
    this.setting = setting;
    this.className = className;
  }

  public String setting() {
    return setting;
  }

  public String className() {
    return className;
  }
}
