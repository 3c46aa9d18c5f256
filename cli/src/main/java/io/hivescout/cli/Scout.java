package io.hivescout.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import io.hivescout.cli.install.InstallCommand;
import io.hivescout.cli.report.ReportCommand;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ScopeType;

/** The entry point. */
@Command(
    name = "scout",
    description = "Installs Hive Scout, and reports on its audit log.",
    subcommands = {InstallCommand.class, ReportCommand.class, CommandLine.HelpCommand.class},
    scope = ScopeType.INHERIT,
    mixinStandardHelpOptions = true,
    versionProvider = Scout.Version.class,
    sortOptions = false,
    exitCodeListHeading = "%nExit codes:%n")
public final class Scout {
  private Scout() {}

  public static void main(String[] arguments) {
    // System.out would hide a full disk, and under cron it would lose whatever is not ASCII.
    Writer out = new OutputStreamWriter(new FileOutputStream(FileDescriptor.out), UTF_8);
    System.exit(commandLine().setOut(new PrintWriter(out, true)).execute(arguments));
  }

  public static CommandLine commandLine() {
    return new CommandLine(new Scout())
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setExpandAtFiles(false)
        .setParameterExceptionHandler(
            (mistake, arguments) -> {
              complain(mistake.getCommandLine(), mistake.getMessage() + " (see --help)");
              return CommandLine.ExitCode.USAGE;
            })
        .setExecutionExceptionHandler(
            (thrown, command, parsed) -> {
              if (!(thrown instanceof Failure)) {
                throw thrown;
              }
              complain(command, String.valueOf(thrown.getMessage()));
              return CommandLine.ExitCode.SOFTWARE;
            });
  }

  private static void complain(CommandLine command, String message) {
    command
        .getErr()
        .println(command.getCommandSpec().qualifiedName() + ": " + Words.printable(message));
  }

  static final class Version implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"Hive Scout " + Scout.class.getPackage().getImplementationVersion()};
    }
  }
}
