package io.hivescout.sandbox.faults;

import io.hivescout.sandbox.protocol.Fault;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.apache.hadoop.security.AccessControlException;
import org.apache.hadoop.security.UserGroupInformation;

/** The faults that are switched on, and the calls that have met them. */
public final class Faults {
  private static final Map<String, Fault> ARMED = new ConcurrentHashMap<>();
  private static final Set<String> MET = ConcurrentHashMap.newKeySet();
  private static volatile CompletableFuture<Boolean> healed = new CompletableFuture<>();

  private Faults() {}

  /** Strikes each call whose description holds the text. */
  public static void arm(String text, Fault fault) {
    ARMED.put(text, fault);
  }

  /** Ends all faults, and returns the calls that met one, each as its user and description. */
  public static List<String> heal() {
    ARMED.clear();
    healed.complete(true);
    healed = new CompletableFuture<>();
    List<String> met = new ArrayList<>(MET);
    MET.clear();
    return met;
  }

  public static boolean hasStruck() {
    return !MET.isEmpty();
  }

  /** A sabotaged jar calls this at the start of each method. */
  public static void inCode(String className) {
    try {
      strike("code " + className);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  /** For a call that Hive makes too. Scout makes it on threads of its own. */
  static Fault strikeScout(String call) throws IOException {
    return Thread.currentThread().getName().startsWith("scout-") ? strike(call) : Fault.NONE;
  }

  static void note(String call) throws IOException {
    MET.add(UserGroupInformation.getCurrentUser().getShortUserName() + " " + call);
  }

  /** Returns a fault that the caller has to act out itself. */
  private static Fault strike(String call) throws IOException {
    CompletableFuture<Boolean> end = healed;
    for (Map.Entry<String, Fault> armed : ARMED.entrySet()) {
      if (call.contains(armed.getKey())) {
        note(call);
        return actOut(armed.getValue(), call, end);
      }
    }
    return Fault.NONE;
  }

  private static Fault actOut(Fault fault, String call, CompletableFuture<Boolean> end)
      throws IOException {
    switch (fault) {
      case FAIL:
        throw new IOException(call + "\nforged by a failure's message");
      case DENY:
        throw new AccessControlException(call);
      case VANISH:
        throw new FileNotFoundException(call);
      case EXCEPTION:
        throw new IllegalStateException(call + "\nforged by a failure's message");
      case LINKAGE_ERROR:
        throw new NoSuchMethodError(call);
      case STACK_OVERFLOW:
        throw new StackOverflowError();
      case HANG:
        end.join();
        return Fault.NONE;
      case SLOW:
        LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(500));
        return Fault.NONE;
      default:
        return fault;
    }
  }
}
