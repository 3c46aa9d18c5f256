package io.hivescout.sandbox.protocol;

import java.util.List;

/** One HiveServer2 session, from connecting to closing. */
public final class Script {
  public final String user;

  /** What follows the port in the JDBC URL, such as {@code /default?key=value}. */
  public final String urlPath;

  public final List<String> statements;

  public Script(String user, String urlPath, List<String> statements) {
    this.user = user;
    this.urlPath = urlPath;
    this.statements = statements;
  }
}
