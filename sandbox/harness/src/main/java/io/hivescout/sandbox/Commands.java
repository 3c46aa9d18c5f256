package io.hivescout.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;

/** Runs other programs to their end. */
final class Commands {
  private Commands() {}

  /** What the command printed. Throws, with that text, if it fails. */
  static String output(List<String> command) {
    try {
      Process process = new ProcessBuilder(command).redirectErrorStream(true).start();
      process.getOutputStream().close();
      String output = new String(process.getInputStream().readAllBytes(), UTF_8);
      if (process.onExit().join().exitValue() != 0) {
        throw new SandboxException(command.get(0) + " failed:\n" + output);
      }
      return output;
    } catch (IOException failure) {
      throw new SandboxException("Cannot run " + command.get(0), failure);
    }
  }
}
