package io.hivescout.sandbox;

/** A failure whose message is fit to show to the person running the sandbox. */
public final class SandboxException extends RuntimeException {
  public SandboxException(String message) {
    super(message);
  }

  public SandboxException(String message, Throwable cause) {
    super(message + ": " + cause.getMessage(), cause);
  }
}
