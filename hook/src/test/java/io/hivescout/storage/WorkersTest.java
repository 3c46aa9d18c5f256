package io.hivescout.storage;

import static java.util.Collections.nCopies;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.security.PrivilegedExceptionAction;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import org.apache.hadoop.security.UserGroupInformation;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class WorkersTest {
  private final CountDownLatch never = new CountDownLatch(1);

  @AfterEach
  void release() {
    never.countDown();
  }

  @Test
  void aStoreThatHangsHoldsUpNeitherTheCallerNorAnotherStore() throws IOException {
    AtomicInteger done = new AtomicInteger();
    List<Workers.Call> calls = new ArrayList<>(nCopies(100, call("stuck", this::hang)));
    calls.addAll(nCopies(100, call("healthy", done::incrementAndGet)));

    Workers.run(calls, Deadline.of(System.nanoTime(), Duration.ofSeconds(1)));

    assertThat(done).hasValue(100);
  }

  @Test
  void oneSessionsHungCallsLeaveTheStoreToOthers() throws IOException {
    try (Caller unlucky = Caller.enter(1, () -> false)) {
      for (int statement = 0; statement < 300; statement++) {
        Workers.run(
            nCopies(20, call("shared", this::hang)),
            Deadline.of(System.nanoTime(), Duration.ofMillis(3)));
      }
      assertThat(unlucky.hasGivenUp()).isTrue();
    }
    AtomicInteger done = new AtomicInteger();
    try (Caller other = Caller.enter(2, () -> false)) {
      Workers.run(
          nCopies(100, call("shared", done::incrementAndGet)),
          Deadline.of(System.nanoTime(), Duration.ofMinutes(1)));
      assertThat(other.hasGivenUp()).isFalse();
    }
    assertThat(done).hasValue(100);
  }

  @Test
  void cancellingEndsTheWaitAndKeepsTheInterrupt() {
    Thread.currentThread().interrupt();

    assertThatThrownBy(
            () ->
                Workers.run(
                    List.of(call("stuck", this::hang)),
                    Deadline.of(System.nanoTime(), Duration.ofDays(1))))
        .isInstanceOf(CancellationException.class);
    assertThat(Thread.interrupted()).isTrue();
  }

  @Test
  void callsRunAsTheCallersUser() throws Exception {
    Set<String> users = ConcurrentHashMap.newKeySet();
    for (String name : List.of("ann", "bob")) {
      users.clear();
      UserGroupInformation.createRemoteUser(name)
          .doAs(
              (PrivilegedExceptionAction<Void>)
                  () -> {
                    Workers.run(
                        nCopies(40, call("store", () -> users.add(currentUser()))),
                        Deadline.of(System.nanoTime(), Duration.ofMinutes(1)));
                    return null;
                  });
      assertThat(users).containsExactly(name);
    }
  }

  private static String currentUser() {
    try {
      return UserGroupInformation.getCurrentUser().getUserName();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void hang() {
    Uninterruptibles.awaitUninterruptibly(never);
  }

  private static Workers.Call call(String store, Runnable work) {
    return new Workers.Call() {
      @Override
      public String store() {
        return store;
      }

      @Override
      public void run() {
        work.run();
      }
    };
  }
}
