package io.hivescout.audit.log;

import static io.hivescout.audit.log.LogFiles.lines;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.security.PrivilegedAction;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.security.UserGroupInformation;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

@Timeout(60)
class SpoolTest {
  private final List<String> diverted = new CopyOnWriteArrayList<>();
  @TempDir Path root;

  @BeforeEach
  @AfterEach
  void heal() {
    FaultyFileSystem.heal();
  }

  @Test
  void keepsEveryLineOfManyThreadsWhole() throws Exception {
    Spool spool = spool(root.toString(), Spool.CAPACITY_BYTES);
    List<String> lines = IntStream.range(0, 20_000).mapToObj(i -> "line " + i).sorted().toList();
    lines.parallelStream().forEach(spool::add);
    write(spool);
    assertThat(lines(root).stream().sorted().toList()).isEqualTo(lines);
  }

  @Test
  void aHungStoreHoldsUpNobodyAndTheOverflowIsDiverted() throws Exception {
    Spool spool = spool("faulty://" + root, 4);
    FaultyFileSystem.gate = new CompletableFuture<>();
    List.of("a", "b", "c").forEach(spool::add);
    assertThat(spool.flush(Duration.ofMillis(50))).isFalse();
    assertThat(diverted).containsExactly("c");

    FaultyFileSystem.heal();
    write(spool);
    assertThat(lines(root)).containsExactly("a", "b");
  }

  @Test
  void resumesAfterAnOutage() throws Exception {
    Spool spool = spool("faulty://" + root, 100);
    write(spool, "before");
    FaultyFileSystem.away = true;
    write(spool, "during");
    FaultyFileSystem.heal();
    write(spool, "after");
    assertThat(lines(root)).containsExactlyInAnyOrder("before", "after");
    assertThat(diverted).containsExactly("during");
  }

  @Test
  void theFirstRecordAfterAnOutageCountsAllThatMissed() throws Exception {
    DropCount directory = new DropCount(directory("faulty://" + root));
    Spool spool = new Spool(directory, "audit log", line -> directory.increment(), 100);
    FaultyFileSystem.away = true;
    write(spool, "{\"n\":1}");
    write(spool, "{\"n\":2}");
    FaultyFileSystem.heal();
    write(spool, "{\"n\":3}");
    write(spool, "{\"n\":4}");
    assertThat(lines(root)).containsExactly("{\"n\":3,\"dropped\":2}", "{\"n\":4}");
  }

  @Test
  void aFullDiskLeavesNoTornLineAndNoPileOfFiles() throws Exception {
    Spool spool = spool("faulty://" + root, 100);
    write(spool, "before");
    FaultyFileSystem.full = true;
    write(spool, "torn up");
    write(spool, "torn too");
    FaultyFileSystem.heal();
    write(spool, "whole");
    assertThat(lines(root)).containsExactlyInAnyOrder("before", "whole");
    assertThat(LogFiles.files(root)).hasSize(2);
    assertThat(diverted).containsExactly("torn up", "torn too");
  }

  @Test
  void divertsWhatAnUnusablePathCannotTake() throws Exception {
    Path file = Files.createFile(root.resolve("file"));
    List<String> paths = List.of(file.toString(), file + "/below", "nosuch:///a", "::");
    paths.forEach(path -> write(spool(path, 1000), path));
    assertThat(diverted).isEqualTo(paths);
  }

  @Test
  void writesAsTheLoginUserAndOutlivesClosedFileSystems() throws Exception {
    Spool spool = spool("faulty://" + root, 100);
    UserGroupInformation login = UserGroupInformation.getLoginUser();
    PrivilegedAction<Void> query =
        () -> {
          write(spool, "a");
          return null;
        };
    UserGroupInformation.createProxyUser("analyst", login).doAs(query);
    FileSystem.closeAllForUGI(login);
    write(spool, "b");
    assertThat(lines(root)).containsExactly("a", "b");
    assertThat(FaultyFileSystem.users).containsExactly(login.getUserName());
  }

  @Test
  void keepsTheCallersInterrupt() throws Exception {
    Thread.currentThread().interrupt();
    write(spool(root.toString(), 100), "a");
    assertThat(Thread.interrupted()).isTrue();
    assertThat(lines(root)).containsExactly("a");
  }

  private Spool spool(String path, int capacityBytes) {
    return new Spool(directory(path), "audit log", diverted::add, capacityBytes);
  }

  private static Directory directory(String path) {
    Destination destination = Destination.of(path, null, FaultyFileSystem::configuration);
    return new Directory(destination, Clock.systemUTC(), Directory.MAX_FILE_BYTES);
  }

  private static void write(Spool spool, String... lines) {
    List.of(lines).forEach(spool::add);
    assertThat(spool.flush(Duration.ofSeconds(30))).isTrue();
  }
}
