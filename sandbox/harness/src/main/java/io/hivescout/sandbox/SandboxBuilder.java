package io.hivescout.sandbox;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The choices that are fixed once Hive has started. */
public final class SandboxBuilder {
  Release release = Release.selected();
  Engine engine = Engine.MR;
  Storage storage = Storage.LOCAL;
  long seed = TextData.selectedSeed();
  List<Hook> hooks = List.of(Hook.values());
  Path scoutJar = Project.scoutJar();
  boolean scoutOnClassPath = true;
  boolean yarn;
  boolean faulty;
  List<String> jvmFlags = List.of();
  Consumer<Path> beforeStart = home -> {};
  final Map<String, String> site = new LinkedHashMap<>();
  final Map<String, String> serverSite = new LinkedHashMap<>();

  SandboxBuilder() {}

  public SandboxBuilder release(Release release) {
    this.release = release;
    return this;
  }

  public SandboxBuilder engine(Engine engine) {
    this.engine = engine;
    return this;
  }

  public SandboxBuilder storage(Storage storage) {
    this.storage = storage;
    return this;
  }

  /** Runs tasks in the containers of a mini YARN cluster, over HDFS. For Hive 4.1.0 only. */
  public SandboxBuilder yarn() {
    yarn = true;
    return storage(Storage.HDFS);
  }

  public SandboxBuilder seed(long seed) {
    this.seed = seed;
    return this;
  }

  /** The hooks that hive-site.xml registers; with no argument, none. */
  public SandboxBuilder hooks(Hook... hooks) {
    this.hooks = List.of(hooks);
    return this;
  }

  public SandboxBuilder scoutJar(Path jar) {
    this.scoutJar = jar;
    return this;
  }

  /** Neither registers Scout nor puts its jar on the class path. */
  public SandboxBuilder withoutScout() {
    scoutOnClassPath = false;
    return hooks();
  }

  /** Adds or replaces a setting in hive-site.xml. */
  public SandboxBuilder site(String key, String value) {
    site.put(key, value);
    return this;
  }

  /** Adds a setting to hiveserver2-site.xml. */
  public SandboxBuilder serverSite(String key, String value) {
    serverSite.put(key, value);
    return this;
  }

  /**
   * Lets faults strike Scout's calls to the metastore, and to paths under {@code faulty://}, which
   * is the local disk. The audit directory is such a path.
   */
  public SandboxBuilder faulty() {
    faulty = true;
    return site("fs.faulty.impl", "io.hivescout.sandbox.faults.FaultyFileSystem")
        .site("hive.metastore.pre.event.listeners", "io.hivescout.sandbox.faults.FaultyMetastore");
  }

  /** Flags for Hive's JVM, which win over the sandbox's own. */
  public SandboxBuilder jvmFlags(String... flags) {
    jvmFlags = List.of(flags);
    return this;
  }

  /** Gets Hive's home, with its {@code conf/} written and its {@code lib/} empty, to change. */
  public SandboxBuilder beforeStart(Consumer<Path> change) {
    beforeStart = change;
    return this;
  }

  public Sandbox start() {
    Sandbox sandbox = launch();
    try {
      // Any request will do: the first answer comes once Hive is up.
      sandbox.resetSettings();
      return sandbox;
    } catch (RuntimeException failure) {
      sandbox.close();
      throw failure;
    }
  }

  private Sandbox launch() {
    try {
      Path dir = Files.createTempDirectory("hive-scout-");
      try {
        return new Sandbox(this, dir);
      } catch (IOException | RuntimeException failure) {
        HiveProcess.delete(dir);
        throw failure;
      }
    } catch (IOException failure) {
      throw new SandboxException("Cannot start Hive " + release, failure);
    }
  }
}
