package io.hivescout.sandbox;

import java.util.List;
import java.util.stream.Stream;

/** Confines a program to a network namespace that holds nothing but loopback. */
final class LoopbackOnly {
  private static final String SET_UP =
      "PATH=$PATH:/usr/sbin:/sbin; ip link set lo up && hostname localhost && exec \"$@\"";

  private LoopbackOnly() {}

  /** What to put before the program's command; nothing, with a warning, where not permitted. */
  static List<String> prefix() {
    // Root may make namespaces outright; anyone else needs a user namespace first.
    for (String flags : List.of("-nu", "-rnu")) {
      List<String> prefix = List.of("unshare", flags, "sh", "-c", SET_UP, "sh");
      if (works(prefix)) {
        return prefix;
      }
    }
    System.err.println(
        "Warning: no network namespace is available (unshare, ip), so Tez will listen on every interface.");
    return List.of();
  }

  private static boolean works(List<String> prefix) {
    try {
      Commands.output(Stream.concat(prefix.stream(), Stream.of("true")).toList());
      return true;
    } catch (SandboxException refused) {
      return false;
    }
  }
}
