package io.hivescout.sandbox.protocol;

import java.util.Arrays;
import java.util.List;

/** One command from the harness. */
public final class Request {
  /** What can be asked, with the arguments that each takes. */
  public enum Action {
    /** Statement. */
    RUN,
    /** Statement, which is cancelled once it has met a fault. */
    RUN_AND_CANCEL,
    /** Statement, after which the session is closed and the JVM exits, as with {@code hive -e}. */
    RUN_AND_EXIT,
    /** How many at a time, then each {@link Script} as JSON. */
    RUN_SCRIPTS,
    /** Part of a call's description, and a {@link Fault}. */
    ARM_FAULT,
    HEAL_FAULTS,
    TAKE_CENSUS,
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
