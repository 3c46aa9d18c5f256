package io.hivescout.sandbox.accuracy;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.regex.Pattern;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code ./matrix.sh report}. */
@Command(
    name = "matrix.sh report",
    description =
        "Prints the stored results of the accuracy benchmark as Markdown. Fails if a target is missed.",
    mixinStandardHelpOptions = true)
public final class ReportCommand implements Callable<Integer> {
  @Option(
      names = "--only",
      paramLabel = "<regex>",
      description = "Only where this is found in a line such as: 4.1.0 mr local `map-join`")
  private Pattern only = Pattern.compile("");

  public static void main(String[] arguments) {
    System.exit(new CommandLine(new ReportCommand()).execute(arguments));
  }

  @Override
  public Integer call() throws IOException {
    List<Trial> trials =
        Results.readAll().stream().filter(trial -> only.matcher(trial.toString()).find()).toList();
    if (trials.isEmpty()) {
      System.err.println("No such results in " + Results.DIR + "; run ./matrix.sh accuracy");
      return 1;
    }
    System.out.print(Report.of(trials));
    return Targets.missed(trials).isEmpty() ? 0 : 1;
  }
}
