package io.hivescout.sandbox;

import java.util.Arrays;

/** The Hive releases that the sandbox can run. */
public enum Release {
  V2_3_10("2.3.10", 8),
  V3_1_3("3.1.3", 8),
  V4_0_1("4.0.1", 8),
  V4_1_0("4.1.0", 17),
  V4_2_0("4.2.0", 25);

  private final String version;
  private final int java;

  Release(String version, int java) {
    this.version = version;
    this.java = java;
  }

  public static Release of(String version) {
    return Arrays.stream(values())
        .filter(release -> release.version.equals(version))
        .findFirst()
        .orElseThrow(
            () ->
                new SandboxException(
                    "No Hive " + version + "; choose from " + Arrays.toString(values())));
  }

  /** The release that the system property {@code hive} names, else 4.1.0. */
  public static Release selected() {
    return of(System.getProperty("hive", V4_1_0.version));
  }

  public boolean atLeast(Release other) {
    return compareTo(other) >= 0;
  }

  /** Later releases publish no HiveServer2 artifact, so they run through Hive's Driver. */
  public boolean hasHiveServer2() {
    return !atLeast(V4_1_0);
  }

  /** No jar of a later release can create the metastore's transaction tables. */
  public boolean hasTransactions() {
    return !atLeast(V4_0_1);
  }

  /** Whether this machine already has a JDK that runs it. */
  public boolean hasJdk() {
    return Jdks.installed(java).isPresent();
  }

  int java() {
    return java;
  }

  @Override
  public String toString() {
    return version;
  }
}
