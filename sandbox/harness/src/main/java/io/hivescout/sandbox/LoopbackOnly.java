package io.hivescout.sandbox;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Confines a program to a network namespace that holds nothing but loopback. */
final class LoopbackOnly {
  private static final String SET_UP =
      "PATH=$PATH:/usr/sbin:/sbin; ip link set lo up && hostname localhost && exec \"$@\"";

  private static final String UNAVAILABLE = "no network namespace is available (unshare, ip)";

  private LoopbackOnly() {}

  /** What to put before the program's command; nothing, with a warning, where not permitted. */
  static List<String> prefix() {
    Optional<List<String>> prefix = find();
    if (prefix.isEmpty()) {
      System.err.println("Warning: " + UNAVAILABLE + ", so Tez will listen on every interface.");
    }
    return prefix.orElse(List.of());
  }

  /** The same for a program that must not run unconfined. */
  static List<String> requiredPrefix() {
    return find()
        .orElseThrow(() -> new SandboxException("Cannot keep to loopback: " + UNAVAILABLE));
  }

  /** Root may make namespaces outright; anyone else needs a user namespace first. */
  private static Optional<List<String>> find() {
    return Stream.of("-nu", "-rnu")
        .map(flags -> List.of("unshare", flags, "sh", "-c", SET_UP, "sh"))
        .filter(LoopbackOnly::works)
        .findFirst();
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
