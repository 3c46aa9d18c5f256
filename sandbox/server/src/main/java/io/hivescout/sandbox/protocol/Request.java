package io.hivescout.sandbox.protocol;

import java.util.Arrays;
import java.util.List;

/** One command from the harness. */
public final class Request {
  /** What can be asked, with the arguments that each takes. */
  public enum Action {
    /** Statement. */
    RUN,
    /** Any number of key=value, to be set before the first statement. */
    NEW_SESSION,
    RESET_SETTINGS,
    /** Local source, target, block size or 0. The target's extension picks the codec. */
    WRITE_FILE,
    /** Folder. */
    LIST_FILES
  }

  public final Action action;
  public final List<String> arguments;

  public Request(Action action, String... arguments) {
    this.action = action;
    this.arguments = Arrays.asList(arguments);
  }
}
