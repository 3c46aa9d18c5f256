package io.hivescout.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Collections.emptyList;

import io.hivescout.cli.Failure;
import io.hivescout.cli.Words;
import io.hivescout.cli.log.LogReader;
import io.hivescout.cli.log.Progress;
import io.hivescout.cli.render.HtmlReport;
import io.hivescout.cli.render.JsonReport;
import io.hivescout.cli.render.TextReport;
import io.hivescout.cli.tally.Filter;
import io.hivescout.cli.tally.Report;
import io.hivescout.cli.tally.Tally;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** The command line of {@code scout report}. */
@Command(
    name = "report",
    description =
        "Sums up the audit log: wasteful jobs and their fixes, small files, findings, tuning, accuracy and cost.",
    exitCodeList = {
      "0:The report was written; bad lines are counted in it",
      "1:There is no report: a path could not be read, or the output not written",
      "2:Bad arguments",
      "3:The report was written, but some files could not be read"
    })
@SuppressWarnings("NullAway.Init") // Picocli sets the spec.
public final class ReportCommand implements Callable<Integer> {
  private static final int INCOMPLETE = 3;

  enum Format {
    TEXT,
    JSON,
    HTML
  }

  @Parameters(
      arity = "1..*",
      paramLabel = "PATH",
      description =
          "The audit directory, or files of it, plain or .gz. A URI such as hdfs:///var/hive-scout is read through the installed Hadoop.")
  private List<String> paths = emptyList();

  @Option(
      names = "--since",
      paramLabel = "WHEN",
      converter = Since.class,
      description = "Only statements of the last 12h, 7d or 4w, say, or from a date (UTC).")
  private @Nullable Instant since;

  @Option(names = "--user", paramLabel = "USER", description = "Only this user's statements.")
  private @Nullable String user;

  @Option(names = "--format", paramLabel = "text|json|html", description = "Default: text.")
  private Format format = Format.TEXT;

  @Option(
      names = "--top",
      paramLabel = "N",
      description = "Rows in a table. Default: 10 in text, else 100.")
  private @Nullable Integer top;

  @Option(
      names = {"-o", "--output"},
      paramLabel = "FILE",
      description = "Default: standard output.")
  private @Nullable Path output;

  @Spec private CommandSpec spec;

  @Override
  public Integer call() throws IOException {
    int rows = top != null ? top : format == Format.TEXT ? 10 : 100;
    if (rows < 1 || paths.contains("")) {
      throw new ParameterException(
          spec.commandLine(), rows < 1 ? "--top must be 1 or more" : "a path is empty");
    }
    Report report = read(rows);
    write(
        format == Format.HTML
            ? HtmlReport.of(report)
            : format == Format.JSON ? JsonReport.of(report) : TextReport.of(report));
    return report.totals.unreadableFiles == 0 ? CommandLine.ExitCode.OK : INCOMPLETE;
  }

  private Report read(int rows) {
    PrintWriter err = spec.commandLine().getErr();
    LogReader reader =
        new LogReader(
            Boolean.getBoolean("scout.terminal") ? new Progress(err) : Progress.silent(),
            warning -> err.println(spec.qualifiedName() + ": " + Words.printable(warning)));
    Tally tally =
        new Tally(
            new Filter(Optional.ofNullable(since), Optional.ofNullable(user)),
            Runtime.getRuntime().maxMemory());
    reader.read(paths, Optional.ofNullable(since), tally::add);
    Report report = tally.finish(rows);
    if (reader.unreadable() > 0 && report.totals.records == 0) {
      throw new Failure(
          "no record could be read. The log is readable by the user that Hive runs as.");
    }
    report.totals.files = reader.files();
    report.totals.badLines = reader.badLines();
    report.totals.unreadableFiles = reader.unreadable();
    return report;
  }

  private void write(String text) {
    if (output != null) {
      try {
        Files.write(output, text.getBytes(UTF_8));
      } catch (IOException failure) {
        throw new Failure("cannot write " + output, failure);
      }
      return;
    }
    PrintWriter out = spec.commandLine().getOut();
    out.print(text);
    if (out.checkError()) {
      throw new Failure("cannot write to standard output");
    }
  }
}
