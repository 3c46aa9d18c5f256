package io.hivescout.sandbox.demo;

import com.google.common.base.Throwables;
import io.hivescout.sandbox.Engine;
import io.hivescout.sandbox.Project;
import io.hivescout.sandbox.Release;
import io.hivescout.sandbox.Result;
import io.hivescout.sandbox.Sandbox;
import io.hivescout.sandbox.SandboxException;
import io.hivescout.sandbox.Storage;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The command line of demo.sh. */
@Command(
    name = "demo.sh",
    description = {
      "Starts a real, empty Hive with Scout, runs a tour or your script, and shows each forecast"
          + " beside the tasks that then ran. The warehouse is deleted at the end."
    },
    sortOptions = false,
    exitCodeListHeading = "%nExit codes:%n",
    exitCodeList = {
      "0:Every statement ran",
      "1:A statement failed",
      "2:Bad arguments, or a script that cannot be read",
      "3:Scout could not be built, Hive could not run, or the report not be written"
    })
@SuppressWarnings("NullAway.Init") // Picocli sets the spec.
public final class DemoCommand implements Callable<Integer> {
  private static final int STATEMENT_FAILED = 1;
  private static final int NO_HIVE = 3;
  private static final String USE_TEZ = "(?i)set\\s+hive\\.execution\\.engine\\s*=\\s*tez";

  @Option(
      names = "--hive",
      paramLabel = "<release>",
      description = "${COMPLETION-CANDIDATES}. Default: 4.1.0, or 4.2.0 if there is no JDK 17.")
  private @Nullable Release release;

  @Option(names = "--engine", paramLabel = "mr|tez", description = "Default: mr.")
  private Engine engine = Engine.MR;

  @Option(names = "--hdfs", description = "Keep the tables on a mini HDFS, not on local disk.")
  private boolean hdfs;

  @Option(
      names = "--report",
      paramLabel = "<file>",
      description = "Where to write the HTML report. Default: target/report.html in the checkout.")
  private Path report = Project.root().resolve("target/report.html");

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Show this help.")
  @SuppressWarnings("unused") // Picocli reads it.
  private boolean help;

  @Parameters(
      arity = "0..1",
      paramLabel = "<script.sql>",
      description = "Statements in UTF-8. Relative paths in them start at the current directory.")
  private @Nullable Path script;

  @Spec private CommandSpec spec;

  public static void main(String[] arguments) {
    System.exit(commandLine().execute(arguments));
  }

  static CommandLine commandLine() {
    return new CommandLine(new DemoCommand())
        .registerConverter(Release.class, DemoCommand::release)
        .setCaseInsensitiveEnumValuesAllowed(true)
        .setParameterExceptionHandler(
            (mistake, arguments) -> {
              mistake
                  .getCommandLine()
                  .getErr()
                  .println("demo.sh: " + mistake.getMessage() + " (see --help)");
              return CommandLine.ExitCode.USAGE;
            });
  }

  private static Release release(String version) {
    try {
      return Release.of(version);
    } catch (SandboxException unknown) {
      throw new CommandLine.TypeConversionException(unknown.getMessage());
    }
  }

  @Override
  public Integer call() throws IOException {
    List<Statement> statements = script == null ? Tour.statements() : read(script);
    try (Sandbox hive = start(statements)) {
      if (script == null) {
        Tour.createTables(hive);
      }
      int status = run(hive, statements);
      if (Files.isDirectory(hive.auditDir())) {
        ReportPage.write(hive.auditDir(), report);
        spec.commandLine().getOut().println("The report on this run: " + report.toAbsolutePath());
      }
      return status;
    } catch (SandboxException failure) {
      Throwables.getCausalChain(failure).forEach(cause -> complain(cause.getMessage()));
      return NO_HIVE;
    }
  }

  private List<Statement> read(Path file) {
    String fault;
    try {
      List<Statement> statements = Script.split(Files.readString(file));
      if (!statements.isEmpty()) {
        return statements;
      }
      fault = "holds no statement";
    } catch (NoSuchFileException missing) {
      fault = "no such file";
    } catch (CharacterCodingException otherEncoding) {
      fault = "is not UTF-8; save it as that";
    } catch (IOException | IllegalArgumentException failure) {
      fault = failure.getMessage();
    }
    throw new ParameterException(spec.commandLine(), file + ": " + fault);
  }

  private Sandbox start(List<Statement> statements) {
    Release chosen = release != null ? release : defaultRelease();
    Storage storage = hdfs ? Storage.HDFS : Storage.LOCAL;
    spec.commandLine()
        .getErr()
        .printf("Starting Hive %s (engine %s, storage %s).%n", chosen, engine, storage);
    // A sandbox keeps Tez's ports on loopback only if it knows from the start that Tez will run.
    boolean switchesToTez = statements.stream().anyMatch(s -> s.sql().matches(USE_TEZ));
    return Sandbox.builder()
        .release(chosen)
        .engine(switchesToTez ? Engine.TEZ : engine)
        .storage(storage)
        .site("hive.execution.engine", engine.toString())
        .site("scout.console", "full")
        // The first forecast also loads Scout's classes, into a JVM that is still warming up.
        .site("scout.budget", "5s")
        .start();
  }

  private static Release defaultRelease() {
    return !Release.V4_1_0.hasJdk() && Release.V4_2_0.hasJdk() ? Release.V4_2_0 : Release.V4_1_0;
  }

  private int run(Sandbox hive, List<Statement> statements) {
    Transcript transcript = new Transcript(spec.commandLine().getOut());
    LocalPaths paths = new LocalPaths(Path.of("").toAbsolutePath());
    for (Statement statement : statements) {
      transcript.begin(statement);
      Result result = hive.tryRun(paths.resolveIn(statement.sql()));
      transcript.end(result);
      // Waits for the records, which the report will need.
      result.audit();
      if (result.error().isPresent()) {
        String withoutStack = result.error().get().replaceFirst("(?s)\\n\\s+at .*", "");
        complain("the statement at line " + statement.line() + " failed: " + withoutStack);
        return STATEMENT_FAILED;
      }
    }
    transcript.summarise();
    return CommandLine.ExitCode.OK;
  }

  private void complain(@Nullable String message) {
    spec.commandLine().getErr().println("demo.sh: " + message);
  }
}
