package io.hivescout.cli.install;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.hivescout.cli.Run;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Element;
import org.w3c.dom.NodeList;

final class InstallTest {
  private static final String PRE = "hive.exec.pre.hooks";
  private static final String POST = "hive.exec.post.hooks";
  private static final String HOOK = "io.hivescout.ScoutHook";
  private static final String XI = "xmlns:xi='http://www.w3.org/2001/XInclude'";
  private static final String SITE =
      """
      <?xml version="1.0" encoding="UTF-8"?>
      <?xml-stylesheet type="text/xsl" href="configuration.xsl"?>
      <!-- Zoë's cluster. <property><name>hive.exec.pre.hooks</name></property> -->
      <configuration>
      \t<property>
      \t\t<name> hive.exec.post.hooks </name>
      \t\t<value>a.Atlas,
      \t\t  b.Lineage <!-- keep -->
      \t\t</value>
      \t\t<final>true</final>
      \t</property>
      \t<property><name>url</name><value>a&amp;b&#233;</value><description/></property>
      </configuration>
      """;

  @TempDir Path home;
  @TempDir Path build;
  private Path site;
  private Path jar;

  @BeforeEach
  void layOutHive() throws IOException {
    Files.createDirectory(home.resolve("lib"));
    site = Files.createDirectory(home.resolve("conf")).resolve("hive-site.xml");
    jar = Files.writeString(build.resolve("hive-scout.jar"), "new");
  }

  static Stream<byte[]> spellings() {
    return Stream.of(
        SITE.getBytes(UTF_8),
        SITE.replace("\n", "\r\n").getBytes(UTF_8),
        SITE.replace("\n", "\r").getBytes(UTF_8),
        SITE.replace("\n", "").getBytes(UTF_8),
        ("\uFEFF" + SITE).getBytes(UTF_8),
        SITE.substring(SITE.indexOf("<!--")).getBytes(UTF_8),
        SITE.replace("UTF-8", "ISO-8859-1").getBytes(Charset.forName("ISO-8859-1")),
        ("\uFEFF" + SITE.replace("UTF-8", "UTF-16")).getBytes(Charset.forName("UTF-16LE")),
        SITE.replace("UTF-8", "UTF-16").getBytes(Charset.forName("UTF-16")),
        SITE.replace(
                "<configuration>",
                "<configuration>"
                    + "\r\n<property><name>k</name><value>日本😀&lt;</value></property>".repeat(3000))
            .getBytes(UTF_8));
  }

  @ParameterizedTest
  @MethodSource("spellings")
  void installsOnceAndUninstallsToTheByte(byte[] original) throws Exception {
    Files.write(site, original);

    scout("--audit-dir", "hdfs:///a&b/é").succeeded();
    Map<String, String> installed = snapshot();

    assertThat(settings(site))
        .containsEntry(POST, "a.Atlas,b.Lineage," + HOOK)
        .containsEntry(PRE, HOOK)
        .containsEntry("hive.exec.failure.hooks", HOOK)
        .containsEntry("hive.semantic.analyzer.hook", "io.hivescout.ScoutAnalyzerHook")
        .containsEntry("scout.audit.dir", "hdfs:///a&b/é")
        .containsEntry("url", "a&bé");
    assertThat(backups())
        .singleElement()
        .satisfies(backup -> assertThat(backup).hasBinaryContent(original));
    assertThat(scout("--audit-dir", "hdfs:///a&b/é").succeeded().out()).contains("Nothing to do");
    assertThat(snapshot()).isEqualTo(installed);

    scout("--uninstall").succeeded();

    assertThat(site).hasBinaryContent(original);
    assertThat(home.resolve("lib")).isEmptyDirectory();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <property><name>KEY</name><value/></property>                          | HOOK
          <property><name>KEY</name><value> </value></property>                  | HOOK
          <property><name>KEY</name><final>true</final></property>               | HOOK
          <property><name>KEY</name><value>a.A,</value></property>               | a.A,HOOK,
          <property><name>KEY</name><value><![CDATA[a.A]]></value></property>    | a.A,HOOK
          <property><name>KEY</name><value>HOOKs</value></property>              | HOOKs,HOOK
          <property><name>KEY</name><value>${unset}</value></property>           | HOOK,${unset}
          <property name='x' value='a.A'/><property name='KEY' value='${x}'/>    | ${x},HOOK
          <property note=' value="x"' value = 'a.A' name='KEY'/>                 | a.A,HOOK
          <property name='KEY'/>                                                 | HOOK
          <property name='KEY' value='a.A'/><property name='KEY' value='b.B'/>   | b.B,HOOK
          <property name='KEY' value='a.A'/><property name='KEY' value=''/>      | a.A,HOOK
          """)
  void extendsAListHoweverItIsWritten(String properties, String expected) throws Exception {
    String original = configuration(properties.replace("KEY", PRE).replace("HOOK", HOOK));
    Files.writeString(site, original);

    scout().succeeded();
    assertThat(settings(site)).containsEntry(PRE, expected.replace("HOOK", HOOK));

    scout("--uninstall").succeeded();
    assertThat(site).hasContent(original);
  }

  @Test
  void editsTheDefinitionThatCounts() throws Exception {
    String locked = configuration("<property name='%s' value='a.A' final='true'/>".formatted(PRE));
    Path included = Files.writeString(site.resolveSibling("atlas.xml"), locked);
    Files.writeString(
        site,
        configuration(
            "<xi:include href='atlas.xml'/><xi:include href='none.xml'><xi:fallback/></xi:include>"
                + property(PRE, "ignored.B")));
    Path server =
        Files.writeString(
            site.resolveSibling("hiveserver2-site.xml"), configuration(property(POST, "c.C")));

    assertThat(scout().succeeded().err()).isEmpty();

    assertThat(settings(included)).isEqualTo(Map.of(PRE, "a.A," + HOOK));
    assertThat(settings(site)).containsEntry(PRE, "ignored.B").containsEntry(POST, HOOK);
    assertThat(settings(server)).isEqualTo(Map.of(POST, "c.C," + HOOK));
    scout("--uninstall").succeeded();
    assertThat(included).hasContent(locked);
    assertThat(settings(server)).isEqualTo(Map.of(POST, "c.C"));
  }

  @Test
  void keepsALinkAndItsTargetsMode() throws Exception {
    Path target = Files.writeString(build.resolve("real.xml"), SITE);
    Files.setPosixFilePermissions(target, PosixFilePermissions.fromString("rw-rw----"));
    Files.createSymbolicLink(site, target);

    scout().succeeded();

    assertThat(site).isSymbolicLink();
    assertThat(settings(target)).containsEntry(PRE, HOOK);
    assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(target)))
        .isEqualTo("rw-rw----");
  }

  @Test
  void keepsTheOwner() throws Exception {
    assumeTrue(System.getProperty("user.name").equals("root"), "only root can give a file away");
    Files.setAttribute(Files.writeString(site, SITE), "unix:uid", 1234);
    Files.setAttribute(site, "unix:gid", 567);

    scout().succeeded();

    assertThat(Files.readAttributes(site, "unix:uid,gid"))
        .isEqualTo(Map.of("uid", 1234, "gid", 567));
  }

  @Test
  void createsAMissingFileAndRemovesItAgain() throws Exception {
    assertThat(scout().succeeded().out()).contains("Restart HiveServer2", "EXPLAIN", "Every host");
    assertThat(settings(site)).hasSize(4);

    scout("--uninstall").succeeded();
    assertThat(snapshot()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(strings = {"", "\n", "<configuration/>"})
  void fillsAnEmptyFile(String content) throws Exception {
    Files.writeString(site, content);

    scout().succeeded();

    assertThat(settings(site)).hasSize(4);
  }

  @Test
  void uninstallKeepsLaterHooksAndRestoresTheAuditDirectory() throws Exception {
    Files.writeString(site, configuration(property("scout.audit.dir", "/old--dir")));
    scout("--audit-dir", "/second").succeeded();
    scout("--audit-dir", "/third").succeeded();
    assertThat(settings(site)).containsEntry("scout.audit.dir", "/third");
    Files.writeString(site, Files.readString(site).replaceFirst(HOOK, HOOK + ", later.Hook"));

    scout("--uninstall").succeeded();

    assertThat(settings(site)).isEqualTo(Map.of(PRE, "later.Hook", "scout.audit.dir", "/old--dir"));
    assertThat(site).content().doesNotContain("hive-scout");
  }

  @Test
  void anUpgradeLeavesOneJar() throws IOException {
    Files.writeString(home.resolve("lib/hive-scout.jar"), "old");
    Files.writeString(home.resolve("lib/hive-scout-0.0.9.jar"), "old");
    Files.writeString(home.resolve("lib/hive-scout-extras.jar"), "theirs");
    Files.writeString(
        Files.createDirectory(home.resolve("auxlib")).resolve("hive-scout.jar"), "old");

    scout().succeeded();

    assertThat(snapshot())
        .containsOnlyKeys("conf/hive-site.xml", "lib/hive-scout.jar", "lib/hive-scout-extras.jar")
        .containsEntry("lib/hive-scout.jar", "new");
  }

  @Test
  void aDryRunOnlyTells() throws IOException {
    Files.writeString(site, SITE);
    Map<String, String> before = snapshot();

    assertThat(scout("--dry-run").succeeded().out())
        .contains("add " + HOOK + " to " + POST, "dry run");
    assertThat(snapshot()).isEqualTo(before);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      textBlock =
          """
          <configuration><property></configuration>        | not well-formed XML at line 1
          <configuration>a & b</configuration>             | not well-formed XML at line 1
          <project/>                                       | not <configuration>
          <configuration XI><xi:include href='hiveserver2-site.xml'/></configuration> | includes itself
          <configuration XI><xi:include href='http://127.0.0.1:1/a'/></configuration> | not a local file
          <!DOCTYPE c [<!ENTITY e "<property name='hive.exec.pre.hooks' value='a'/>">]><configuration>&e;</configuration> | edit it by hand
          """)
  void aFileThatCannotBeUnderstoodStopsEverything(String content, String cause) throws IOException {
    Files.writeString(site, SITE);
    Files.writeString(site.resolveSibling("hiveserver2-site.xml"), content.replace("XI", XI));

    assertRefused("hiveserver2-site.xml", cause);
  }

  @Test
  void aReadOnlyFileStopsEverything() throws IOException {
    Files.setPosixFilePermissions(
        Files.writeString(site, SITE), PosixFilePermissions.fromString("r--r--r--"));

    assertRefused("hive-site.xml", "not writable");
  }

  @Test
  void aLateFailureUndoesWhatWasDone() throws IOException {
    Files.writeString(site, SITE);
    Files.writeString(home.resolve("lib/hive-scout.jar"), "old");
    Files.writeString(
        Files.createDirectory(home.resolve("lib/hive-scout-1.jar")).resolve("stuck"), "");

    assertRefused("hive-scout-1.jar", "Nothing was changed");
  }

  @Test
  void mistakenArgumentsAreNamed() {
    assertThat(Run.of("install", "--hive-home", build).err()).contains("not a Hive home");
    assertThat(Run.of("install", "--hive-home", home, "--conf-dir", home.resolve("typo")).err())
        .contains("typo: no such directory");
    assertThat(scout("--audit-dir", "logs").status()).isEqualTo(2);
  }

  private void assertRefused(String... message) throws IOException {
    Map<String, String> before = snapshot();
    Run run = scout();
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains(message).hasLineCount(1);
    assertThat(snapshot()).isEqualTo(before);
  }

  private Run scout(String... options) {
    return Run.of(
        Stream.concat(
                Stream.of(
                    "install", "--hive-home", home, "--conf-dir", site.getParent(), "--jar", jar),
                Stream.of(options))
            .toArray());
  }

  private Map<String, String> snapshot() throws IOException {
    Map<String, String> contents = new TreeMap<>();
    try (Stream<Path> files = Files.walk(home)) {
      for (Path file : files.filter(Files::isRegularFile).toList()) {
        contents.put(
            home.relativize(file).toString(),
            Files.readString(file, Charset.forName("ISO-8859-1")));
      }
    }
    return contents;
  }

  private List<Path> backups() throws IOException {
    return snapshot().keySet().stream()
        .filter(name -> name.endsWith(".bak"))
        .map(home::resolve)
        .toList();
  }

  private static String configuration(String content) {
    return "<configuration " + XI + ">\n" + content + "\n</configuration>\n";
  }

  private static String property(String name, String value) {
    return "<property><name>%s</name><value>%s</value></property>".formatted(name, value);
  }

  /** As another parser than the installer's reads them, without white space. */
  private static Map<String, String> settings(Path file) throws Exception {
    NodeList properties =
        DocumentBuilderFactory.newInstance()
            .newDocumentBuilder()
            .parse(file.toFile())
            .getElementsByTagName("property");
    Map<String, String> settings = new HashMap<>();
    for (int i = 0; i < properties.getLength(); i++) {
      Element property = (Element) properties.item(i);
      if (!field(property, "value").isEmpty()) {
        settings.put(field(property, "name"), field(property, "value"));
      }
    }
    return settings;
  }

  private static String field(Element property, String name) {
    NodeList children = property.getElementsByTagName(name);
    return (children.getLength() == 0
            ? property.getAttribute(name)
            : children.item(0).getTextContent())
        .replaceAll("\\s", "");
  }
}
