package io.hivescout.audit.log;

import static java.nio.file.StandardOpenOption.APPEND;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.fs.FileStatus;
import org.apache.hadoop.fs.FileSystem;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.permission.FsPermission;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.apache.hadoop.security.AccessControlException;
import org.apache.hadoop.security.UserGroupInformation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ShelfTest {
  private static final String KEY = "ab00000000000001";
  private static final Duration PATIENCE = Duration.ofSeconds(60);

  @TempDir private File dir;

  @Test
  void anotherProcessReadsTheLatestText() throws Exception {
    Shelf shelf = local();
    put(shelf, KEY, "{\"n\":1}");
    put(shelf, "ab00000000000002", "{\"n\":2}");
    put(shelf, KEY, "{\"n\":3}");

    assertThat(local().get(KEY)).contains("{\"n\":3}");
    assertThat(local().get("ab00000000000002")).contains("{\"n\":2}");
    assertThat(local().get("ab00000000000003")).isEmpty();
    assertThat(local().get("cd00000000000001")).isEmpty();
  }

  @Test
  void aTornLineIsDroppedAndTheRestKept() throws Exception {
    Shelf shelf = local();
    put(shelf, KEY, "{}");
    Files.writeString(onlyFile(), "ab00000000000002 {\"to", APPEND);

    put(shelf, "ab00000000000003", "{}");

    assertThat(Files.readAllLines(onlyFile())).containsExactly(KEY + " {}", "ab00000000000003 {}");
  }

  @Test
  void aFullFileForgetsItsOldestKeys() throws Exception {
    Shelf shelf = local();
    IntStream.range(0, 600).forEach(i -> shelf.put("ab%014x".formatted(i), "{}"));
    assertThat(shelf.flush(PATIENCE)).isTrue();

    assertThat(Files.readAllLines(onlyFile())).hasSize(512).endsWith("ab%014x {}".formatted(599));
  }

  @Test
  void twoUsersOnHdfsNeitherReadNorSpoilEachOthersRecords() throws Exception {
    Configuration conf = new Configuration();
    conf.set(MiniDFSCluster.HDFS_MINIDFS_BASEDIR, dir.toString());
    UserGroupInformation admin = UserGroupInformation.getLoginUser();
    try (MiniDFSCluster cluster = new MiniDFSCluster.Builder(conf).build()) {
      Path root = new Path(cluster.getURI() + "/audit");
      FileSystem asAdmin = cluster.getFileSystem();
      FileSystem.mkdirs(asAdmin, root, new FsPermission((short) 01777));
      Destination destination = Destination.of(root.toString(), null, () -> conf);
      for (String user : List.of("ann", "bob")) {
        UserGroupInformation.setLoginUser(UserGroupInformation.createRemoteUser(user));
        assertThat(new Shelf(destination).get(KEY)).isEmpty();
        put(new Shelf(destination), KEY, "{\"by\":\"" + user + "\"}");
        Directory log = new Directory(destination, Clock.systemUTC(), Directory.MAX_FILE_BYTES);
        log.write(List.of("{}\n".getBytes(StandardCharsets.UTF_8)));
        log.close();
      }
      FileSystem asBob = FileSystem.newInstance(cluster.getURI(), conf, "bob");
      FileStatus[] anns = asAdmin.globStatus(new Path(root, "{date=*/scout-ann-*,_history/ann/*}"));

      assertThat(anns)
          .hasSize(2)
          .allSatisfy(
              file -> {
                assertThatThrownBy(() -> asBob.open(file.getPath()))
                    .isInstanceOf(AccessControlException.class);
                assertThatThrownBy(() -> asBob.append(file.getPath()))
                    .isInstanceOf(AccessControlException.class);
                assertThatThrownBy(() -> asBob.delete(file.getPath(), false))
                    .isInstanceOf(AccessControlException.class);
              });
      UserGroupInformation.setLoginUser(UserGroupInformation.createRemoteUser("ann"));
      assertThat(new Shelf(destination).get(KEY)).contains("{\"by\":\"ann\"}");

      asBob.mkdirs(new Path(root, "_history/cat"));
      UserGroupInformation.setLoginUser(UserGroupInformation.createRemoteUser("cat"));
      assertThatThrownBy(() -> new Shelf(destination).get(KEY))
          .hasMessageContaining("belongs to bob");
    } finally {
      UserGroupInformation.setLoginUser(admin);
    }
  }

  private Shelf local() {
    return new Shelf(Destination.of(dir.toURI().toString(), null, Configuration::new));
  }

  private static void put(Shelf shelf, String key, String text) {
    shelf.put(key, text);
    assertThat(shelf.flush(PATIENCE)).isTrue();
  }

  private java.nio.file.Path onlyFile() throws IOException {
    try (var files = Files.walk(dir.toPath())) {
      var all = files.filter(Files::isRegularFile).toList();
      assertThat(all).hasSize(1);
      return all.get(0);
    }
  }
}
