package io.hivescout.audit.log;

import static io.hivescout.audit.log.LogFiles.files;
import static io.hivescout.audit.log.LogFiles.lines;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.apache.hadoop.security.UserGroupInformation;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DirectoryTest {
  private static final Instant NOW = Instant.parse("2026-03-10T23:59:59Z");

  private final Clock clock = mock(Clock.class);
  @TempDir Path root;

  @BeforeEach
  void reset() {
    FaultyFileSystem.heal();
    when(clock.instant()).thenReturn(NOW);
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "file://", "faulty://"})
  void keepsOnePrivateFileInSharedFolders(String scheme) throws Exception {
    Directory directory = directory(scheme + root + "/audit log", null);
    write(directory, "één");
    directory.close();
    write(directory, "two");

    assertThat(lines(root)).containsExactly("één", "two");
    assertThat(files(root)).hasSize(1);
    assertMode(files(root).get(0), "600");
    assertMode(root.resolve("audit log"), "1777");
    assertMode(root.resolve("audit log/date=2026-03-10"), "1777");
  }

  @Test
  void aClosedDirectoryStaysClosedAndSoDoItsFolders() throws Exception {
    write(directory(root.toString(), null), "a");
    assertMode(root, "700");
    assertMode(root.resolve("date=2026-03-10"), "700");
  }

  @Test
  void rollsBySizeAndByDay() throws Exception {
    Directory directory = directory(root.toString(), null);
    write(directory, "x".repeat(97), "a");
    assertThat(files(root)).hasSize(1);
    write(directory, "b");
    assertThat(files(root)).hasSize(2);
    when(clock.instant()).thenReturn(NOW.plusSeconds(1));
    write(directory, "c");
    assertThat(lines(root.resolve("date=2026-03-11"))).containsExactly("c");
  }

  @Test
  void twoServersNeverShareAFile() throws Exception {
    write(directory(root.toString(), null), "a");
    write(directory(root.toString(), null), "b");
    assertThat(files(root)).hasSize(2);
  }

  @Test
  void startsAgainWhenItsFolderIsDeleted() throws Exception {
    Directory directory = directory(root.toString(), null);
    write(directory, "a");
    Files.delete(files(root).get(0));
    Files.delete(root.resolve("date=2026-03-10"));
    write(directory, "b");
    assertThat(lines(root)).containsExactly("b");
  }

  @Test
  void neverAppendsToAFileThatAnotherUserPutInPlaceOfItsOwn() throws Exception {
    assumeTrue(System.getProperty("user.name").equals("root"), "only root can give a file away");
    Directory directory = directory(root.toString(), null);
    write(directory, "a");
    Path planted = Files.setAttribute(files(root).get(0), "unix:uid", 4242);
    write(directory, "b");
    assertThat(planted).hasContent("a");
    assertThat(lines(root)).containsExactlyInAnyOrder("a", "b");
  }

  @Test
  void filesThatAreMovedAwayDoNotSlowItDown() throws Exception {
    Directory directory = directory(root.toString(), null);
    for (int i = 0; i < 3; i++) {
      write(directory, "a");
      Files.delete(files(root).get(0));
    }
    assertThat(directory.pause()).isLessThan(Duration.ofSeconds(1));
  }

  @Test
  void gathersLongerOnAStoreThatCannotAppend() throws Exception {
    Directory directory = directory("faulty://" + root, null);
    FaultyFileSystem.appends = false;
    write(directory, "a", "b", "c");
    assertThat(lines(root)).containsExactlyInAnyOrder("a", "b", "c");
    assertThat(directory.pause()).hasMinutes(1);

    FaultyFileSystem.appends = true;
    write(directory, "d");
    assertThat(directory.pause()).isLessThan(Duration.ofSeconds(1));
  }

  @Test
  void expiresOnlyItsOwnUsersOldFiles() throws Exception {
    String user = UserGroupInformation.getLoginUser().getShortUserName();
    String own = new Layout(user).newFile(NOW);
    Instant old = NOW.minus(Duration.ofDays(8));
    file("date=2026-03-01/" + own, old);
    file("date=2026-03-02/" + own, old);
    List<Path> kept =
        List.of(
            file("date=2026-03-02/" + new Layout(user + "-1").newFile(NOW), old),
            file("date=2026-03-02/" + own + ".bak", old),
            file("date=2026-03-03/" + own, NOW.minus(Duration.ofDays(6))),
            file("archive/" + own, old));

    directory(root.toString(), Duration.ofDays(7)).expire();

    assertThat(files(root)).containsExactlyInAnyOrderElementsOf(kept);
    assertThat(root.resolve("date=2026-03-01")).doesNotExist();
  }

  @Test
  void keepsFilesForGoodWithoutAUsableRetention() throws Exception {
    String own = new Layout(UserGroupInformation.getLoginUser().getShortUserName()).newFile(NOW);
    Path file = file("date=2001-01-01/" + own, Instant.EPOCH);
    directory(root.toString(), null).expire();
    directory(root.toString(), Duration.ZERO).expire();
    directory(root.toString(), Duration.ofSeconds(Long.MAX_VALUE)).expire();
    assertThat(file).exists();
  }

  private Directory directory(String path, Duration retention) {
    return new Directory(
        Destination.of(path, retention, FaultyFileSystem::configuration), clock, 100);
  }

  private Path file(String name, Instant modified) throws IOException {
    Path file = root.resolve(name);
    Files.createDirectories(file.getParent());
    return Files.setLastModifiedTime(Files.createFile(file), FileTime.from(modified));
  }

  private static void write(Directory directory, String... batches) throws Exception {
    for (String line : batches) {
      directory.write(List.of((line + "\n").getBytes(UTF_8)));
    }
  }

  private static void assertMode(Path path, String octal) throws IOException {
    int mode = (Integer) Files.getAttribute(path, "unix:mode");
    assertThat(Integer.toOctalString(mode & 07777)).as("%s", path).isEqualTo(octal);
  }
}
