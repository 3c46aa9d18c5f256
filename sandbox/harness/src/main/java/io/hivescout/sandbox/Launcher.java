package io.hivescout.sandbox;

import static java.util.stream.Collectors.joining;

import io.hivescout.sandbox.protocol.Request;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Lays out one sandbox's folder and works out the command that starts Hive in it. */
final class Launcher {
  /** Tez's local mode counts its slots from the heap: this makes four of 512 MB. */
  private static final String HEAP = "-Xmx2400m";

  private static final List<String> OPENED_PACKAGES =
      List.of(
          "io",
          "lang",
          "net",
          "nio",
          "time",
          "util",
          "util.concurrent",
          "util.concurrent.atomic",
          "util.regex");

  private final SandboxBuilder options;
  private final Path dir;
  private final int thriftPort;

  Launcher(SandboxBuilder options, Path dir) throws IOException {
    this.options = options;
    this.dir = dir;
    this.thriftPort = options.release.hasHiveServer2() ? freePort() : 0;
  }

  int thriftPort() {
    return thriftPort;
  }

  List<String> command() throws IOException {
    List<String> command = new ArrayList<>();
    if (options.yarn) {
      command.addAll(yarnPrefix());
    } else if (opensWildcardPorts()) {
      command.addAll(LoopbackOnly.prefix());
    }
    command.add(Jdks.java(options.release.java()).toString());
    command.addAll(List.of(HEAP, "-Xms512m"));
    command.addAll(jvmFlags());
    command.addAll(options.jvmFlags);
    command.addAll(
        List.of(
            "-Djava.io.tmpdir=" + Files.createDirectory(dir.resolve("tmp")),
            "-Dsandbox.dir=" + dir,
            "-Dsandbox.port=" + thriftPort,
            "-Dsandbox.hdfs=" + (options.storage == Storage.HDFS),
            "-Dsandbox.yarn=" + options.yarn,
            "-Dsandbox.transactions=" + options.release.hasTransactions()));
    List<Path> classPath = classPath();
    writeSiteFiles(classPath);
    options.beforeStart.accept(dir);
    command.addAll(List.of("-cp", join(classPath), "io.hivescout.sandbox.server.Server"));
    return command;
  }

  static String join(List<Path> classPath) {
    return classPath.stream().map(Path::toString).collect(joining(File.pathSeparator));
  }

  private List<String> jvmFlags() {
    List<String> flags =
        new ArrayList<>(
            List.of(
                "-XX:TieredStopAtLevel=1",
                "-XX:ReservedCodeCacheSize=200m",
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-Dfile.encoding=UTF-8",
                "-Djava.net.preferIPv4Stack=true"));
    if (options.release.java() == 17) {
      // Without its native library, Hadoop starts a process for each chmod. This is the cheap way.
      flags.add("-Djdk.lang.Process.launchMechanism=VFORK");
    }
    if (options.release.java() > 8) {
      OPENED_PACKAGES.forEach(
          name -> flags.add("--add-opens=java.base/java." + name + "=ALL-UNNAMED"));
    }
    return flags;
  }

  /**
   * YARN runs any command that reaches its ports, and some of those cannot be told where to bind.
   */
  private List<String> yarnPrefix() {
    if (options.release != Release.V4_1_0) {
      throw new SandboxException("The mini YARN cluster runs only with Hive " + Release.V4_1_0);
    }
    List<String> prefix = new ArrayList<>(LoopbackOnly.requiredPrefix());
    Path javaHome = Jdks.java(options.release.java()).resolve("../..").normalize();
    prefix.addAll(List.of("env", "JAVA_HOME=" + javaHome));
    return prefix;
  }

  /** Before 0.10, Tez binds its client port to every interface, and no setting changes that. */
  private boolean opensWildcardPorts() {
    return options.engine == Engine.TEZ && !options.release.atLeast(Release.V4_0_1);
  }

  private List<Path> classPath() throws IOException {
    List<Path> own = new ArrayList<>(List.of(dir.resolve("conf")));
    own.add(Files.createDirectory(dir.resolve("lib")).resolve("*"));
    own.add(JobJar.extract(ClassPaths.of(options.release).get(0), dir));
    Path server = Project.locationOf(Request.class);
    own.add(Files.isDirectory(server) ? server : privateCopy(server));
    if (options.scoutOnClassPath) {
      if (!Files.isRegularFile(options.scoutJar)) {
        throw new SandboxException(
            options.scoutJar + " is missing; build it with: mvn -pl hook -am package");
      }
      own.add(privateCopy(options.scoutJar));
    }
    return Stream.concat(own.stream(), ClassPaths.of(options.release, options.yarn).stream())
        .toList();
  }

  /** A rebuild must not change a jar under a running JVM. */
  private Path privateCopy(Path jar) throws IOException {
    return Files.copy(jar, dir.resolve(jar.getFileName()));
  }

  private void writeSiteFiles(List<Path> classPath) throws IOException {
    SiteFiles site = new SiteFiles(dir);
    if (options.storage == Storage.HDFS) {
      site.set("core", "fs.defaultFS", "hdfs://127.0.0.1:" + freePort());
      site.set("hdfs", "dfs.blocksize", String.valueOf(128 * 1024));
    }
    if (options.yarn) {
      YarnSite.addTo(site, dir, classPath, jvmFlags());
    }
    site.set("hive", "hive.execution.engine", options.engine.toString());
    site.set("hive", "hive.server2.thrift.port", String.valueOf(thriftPort));
    site.set(
        "hive",
        "scout.audit.dir",
        (options.faulty ? "faulty://" : "file://") + dir.resolve("audit"));
    options.hooks.forEach(hook -> site.set("hive", hook.setting(), hook.className()));
    options.site.forEach((key, value) -> site.set("hive", key, value));
    options.serverSite.forEach((key, value) -> site.set("hiveserver2", key, value));
    site.write();
  }

  private static int freePort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }
}
