package io.hivescout;

/** A rule that is set to block has stopped the statement. The only exception that Scout throws. */
public final class StatementBlocked extends RuntimeException {
  private static final long serialVersionUID = 1;

  StatementBlocked(String message) {
    super(message, null, false, false);
  }
}
