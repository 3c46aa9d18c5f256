package io.hivescout.cli.install;

import static java.util.Arrays.asList;
import static java.util.Collections.singletonList;

import com.google.common.base.Strings;
import io.hivescout.cli.Words;
import io.hivescout.cli.site.Sites;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** The command line of install.sh. */
@Command(
    name = "install",
    description =
        "Puts Scout's jar in Hive's lib/ and adds its hooks to hive-site.xml. Run it again to upgrade.",
    exitCodeList = {
      "0:Done, or nothing to do",
      "1:A file could not be read, understood or written; nothing was changed",
      "2:Bad arguments"
    })
@SuppressWarnings("NullAway.Init") // Picocli sets the spec.
public final class InstallCommand implements Runnable {
  private static final Pattern ANCHORED = Pattern.compile("(/|\\$\\{|[a-zA-Z][\\w+.-]*:/)\\P{Cc}*");

  @Option(
      names = "--hive-home",
      paramLabel = "DIR",
      defaultValue = "${env:HIVE_HOME}",
      description = "The folder that holds Hive's lib/. Default: HIVE_HOME.")
  private @Nullable String hiveHome;

  @Option(
      names = "--conf-dir",
      paramLabel = "DIR",
      defaultValue = "${env:HIVE_CONF_DIR}",
      description = "The folder of hive-site.xml. Default: HIVE_CONF_DIR, else conf/ in the home.")
  private @Nullable String confDir;

  @Option(
      names = "--audit-dir",
      paramLabel = "URI",
      description = "Where Scout keeps its audit log and history, such as hdfs:///var/hive-scout.")
  private @Nullable String auditDir;

  @Option(names = "--dry-run", description = "Say what would change, and change nothing.")
  private boolean dryRun;

  @Option(names = "--uninstall", description = "Remove the jar, the hooks and what else was added.")
  private boolean uninstall;

  @Option(names = "--jar", hidden = true, defaultValue = "${sys:scout.hook.jar}")
  private @Nullable Path jar;

  @Spec private CommandSpec spec;

  @Override
  public void run() {
    Path home = home();
    Sites sites = new Sites();
    Registration registration = new Registration(sites, confDir(home));
    Jars jars = new Jars(home);
    List<FileChange> changes = plan(sites, registration, jars);
    for (Path missing : sites.missingIncludes()) {
      spec.commandLine()
          .getErr()
          .println(
              "Warning: the included file "
                  + missing
                  + " is missing, so any hooks in it were not seen.");
    }
    if (changes.isEmpty()) {
      print(
          singletonList(
              "Scout is "
                  + (uninstall ? "not" : "already")
                  + " installed in "
                  + home
                  + ". Nothing to do."));
      return;
    }
    Transaction transaction = new Transaction(changes);
    transaction.check();
    if (!dryRun) {
      transaction.apply();
    }
    changes.forEach(change -> print(change.describe()));
    if (dryRun) {
      print(asList("", "This was a dry run: nothing was changed."));
    } else {
      print(asList("", uninstall ? "Scout is removed." : "Scout is installed."));
      print(
          uninstall
              ? NextSteps.afterUninstall()
              : NextSteps.afterInstall(jars.target(), registration.auditDir()));
    }
  }

  /** In an order by which no file ever names a hook whose jar is absent. */
  private List<FileChange> plan(Sites sites, Registration registration, Jars jars) {
    List<FileChange> changes = new ArrayList<>();
    if (uninstall) {
      registration.remove();
    } else {
      auditDir().ifPresent(registration::setAuditDir);
      registration.addHooks();
      changes.addAll(jars.install(hookJar()));
    }
    sites.changed().forEach(file -> changes.add(FileChange.of(file, registration.editsOf(file))));
    if (uninstall) {
      changes.addAll(jars.uninstall());
    }
    return changes;
  }

  private Path home() {
    if (Strings.isNullOrEmpty(hiveHome)) {
      throw mistake("name Hive's folder with --hive-home, or set HIVE_HOME");
    }
    Path home = directory(hiveHome);
    if (!Files.isDirectory(home.resolve("lib"))) {
      throw mistake(home + " has no lib/, so it is not a Hive home");
    }
    return home;
  }

  private Path confDir(Path home) {
    return Strings.isNullOrEmpty(confDir) ? home.resolve("conf") : directory(confDir);
  }

  private Path directory(String typed) {
    try {
      // The shell leaves the tilde of --option=~/x alone.
      return existing(
          Paths.get(
              typed.startsWith("~/")
                  ? System.getProperty("user.home") + typed.substring(1)
                  : typed));
    } catch (InvalidPathException failure) {
      throw mistake(typed + " cannot be named in this locale; set LC_ALL=C.UTF-8");
    }
  }

  private Path existing(Path directory) {
    if (!Files.isDirectory(directory)) {
      throw mistake(
          directory + (Files.exists(directory) ? " is not a directory" : ": no such directory"));
    }
    return directory.toAbsolutePath();
  }

  private Optional<String> auditDir() {
    if (auditDir != null && !ANCHORED.matcher(auditDir.trim()).matches()) {
      throw mistake(
          "--audit-dir '"
              + auditDir
              + "' must be absolute, like hdfs:///var/hive-scout or file:///var/log/hive-scout");
    }
    if (auditDir != null && auditDir.contains("\uFFFD")) {
      throw mistake("--audit-dir cannot be read in this locale; set LC_ALL=C.UTF-8");
    }
    return Optional.ofNullable(auditDir).map(String::trim);
  }

  private Path hookJar() {
    if (jar == null) {
      throw mistake("run install.sh, which finds the jar to install");
    }
    return jar;
  }

  private ParameterException mistake(String message) {
    return new ParameterException(spec.commandLine(), message);
  }

  private void print(List<String> lines) {
    lines.forEach(line -> spec.commandLine().getOut().println(Words.printable(line)));
  }
}
