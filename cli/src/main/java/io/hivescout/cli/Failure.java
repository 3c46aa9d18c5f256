package io.hivescout.cli;

import java.nio.file.AccessDeniedException;
import java.nio.file.NoSuchFileException;

/** Ends a command with a message that names the cause, and no stack trace. */
public final class Failure extends RuntimeException {
  private static final long serialVersionUID = 1;

  public Failure(String message) {
    super(message);
  }

  public Failure(String message, Exception cause) {
    super(message + ": " + reason(cause), cause);
  }

  /** Java's own messages for the commonest causes are only the file's name. */
  public static String reason(Exception cause) {
    if (cause instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (cause instanceof NoSuchFileException) {
      return "no such file or directory";
    }
    return cause.getMessage() == null ? cause.toString() : cause.getMessage().split("\n", 2)[0];
  }
}
