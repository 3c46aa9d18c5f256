package io.hivescout.cli.report;

import static io.hivescout.cli.report.Records.forecast;
import static io.hivescout.cli.report.Records.outcome;
import static io.hivescout.cli.report.Records.tuned;
import static io.hivescout.cli.report.Records.with;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.google.common.collect.Lists;
import io.hivescout.cli.Run;
import io.hivescout.cli.log.Entry;
import io.hivescout.cli.tally.Filter;
import io.hivescout.cli.tally.Report;
import io.hivescout.cli.tally.Tally;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

final class ReportTest {
  private final Instant now = Instant.now();
  private final List<String> log =
      List.of(
          forecast("a", "nightly", "etl", now.minus(Duration.ofDays(9)), 24),
          outcome("a", "succeeded", 9000, 4, 24),
          forecast("b", "nightly", "etl", now.minusSeconds(60), 24),
          outcome("b", "succeeded", 7000, 5, 24),
          tuned(forecast("c", "nightly", "etl", now, 1)),
          outcome("c", "succeeded", 2000, 9, 1),
          forecast("d", "adhoc", "zoë", now, 30),
          outcome("d", "failed", 100, 4, 30),
          with(forecast("d", "adhoc", "zoë", now, 2), "\"attempt\":2"),
          with(forecast("e", "adhoc", "zoë", now, 900), "\"explain\":true"));

  @TempDir Path dir;

  @Test
  void answersTheAdministratorsQuestions() throws IOException {
    Files.write(dir.resolve("a.jsonl"), log);

    assertFields(
        json(),
        "/totals/statements=5",
        "/totals/explains=1",
        "/totals/succeeded=3",
        "/totals/failed=1",
        "/totals/withoutOutcome=1",
        "/approximate=false",
        "/jobs/0/fingerprint=nightly",
        "/jobs/0/runs=3",
        "/jobs/0/wastedTasks=44",
        "/jobs/0/findings/0/fix/0=set mapreduce.job.reduces=-1;",
        "/jobs/0/steps/0/actual=5",
        "/jobs/1/wastedTasks=28",
        "/smallFiles/0/table=default.daily",
        "/smallFiles/0/smallFilesWritten=48",
        "/smallFiles/0/smallBytesWritten=16000",
        "/smallFiles/1/filesAtLastRead=24",
        "/findings/byRule/0/count=3",
        "/findings/byUser/1/name=zoë",
        "/findings/byRuleAndUser/0/count=2",
        "/findings/periodSeconds=86400",
        "/tuning/jobs/0/meanMillisBefore=8000",
        "/tuning/jobs/0/meanMillisAfter=2000",
        "/tuning/jobs/0/changes/0/from=24",
        "/accuracy/all/steps=6",
        "/accuracy/all/equal=4",
        "/accuracy/all/inRange=5",
        "/accuracy/byBasis/0/equal=3",
        "/cost/before/count=6",
        "/cost/before/medianMillis=3.1",
        "/cost/after/totalMillis=6.0");
    assertThat(Run.of("report", dir).succeeded().out())
        .contains("Fix: set mapreduce.job.reduces=-1;   -> 2 reducers", "-75%", "83.3%");
  }

  @Test
  void orderCompressionAndLineEndsMakeNoDifference() throws IOException {
    Path plain = Files.write(dir.resolve("a.jsonl"), log);
    JsonNode expected = json();
    Files.delete(plain);
    try (OutputStream out =
        new GZIPOutputStream(Files.newOutputStream(dir.resolve("a.jsonl.gz")))) {
      out.write(("\uFEFF" + String.join("\r\n\r\n", Lists.reverse(log))).getBytes(UTF_8));
    }

    assertThat(json()).isEqualTo(expected);
  }

  @Test
  void skipsRepeatsBadLinesAndWhatIsNotLog() throws IOException {
    Files.write(dir.resolve("a.jsonl"), log);
    Files.write(dir.resolve("again.jsonl"), log.subList(0, 2));
    Files.write(Files.createDirectory(dir.resolve("_history")).resolve("h"), log);
    Files.write(dir.resolve(".a.jsonl.crc"), log);
    Files.write(
        dir.resolve("bad.jsonl"),
        List.of(
            "null",
            "[]",
            "{}",
            "\0\0",
            "x".repeat(9 << 20),
            log.get(0).substring(0, 200),
            log.get(0) + log.get(1),
            log.get(0).replace("\"v\":1", "\"v\":2"),
            log.get(0).replace("\"time\":\"", "\"time\":\"x"),
            log.get(0).replace("\"tasks\":4", "\"tasks\":{}"),
            "{\"event\":\"forecast\",\"queryId\":\"bare\",\"steps\":[null,{}],\"findings\":null,\"new\":[1]}"));

    assertFields(
        json(),
        "/totals/files=3",
        "/totals/badLines=10",
        "/totals/duplicates=2",
        "/totals/statements=6",
        "/jobs/0/runs=3");
  }

  @Test
  void filtersOutcomesByTheirForecasts() throws IOException {
    Files.write(dir.resolve("a.jsonl"), log);

    assertFields(
        json("--since", "7d"),
        "/totals/statements=4",
        "/totals/succeeded=2",
        "/totals/withoutForecast=0");
    assertFields(json("--since", "2 Weeks"), "/totals/statements=5");
    assertFields(
        json("--since", "2000-01-01T00:00+02:00", "--user", "zoë"),
        "/totals/statements=2",
        "/totals/succeeded=0",
        "/totals/failed=1");
  }

  @Test
  void aMergeIsFoundUnderAnyOfItsStagesAndItsFilesCount() throws IOException {
    String merge = "{\"stage\":\"Stage-%d\",\"name\":\"map\",\"role\":\"merge\",\"tasks\":1,%s},";
    Files.write(
        dir.resolve("a.jsonl"),
        List.of(
            log.get(0)
                .replace(
                    "\"steps\":[",
                    "\"steps\":["
                        + merge.formatted(
                            3, "\"basis\":\"history\",\"stages\":[\"Stage-3\",\"Stage-5\"]")),
            log.get(1)
                .replace(",\"outputFiles\":24", "")
                .replace(
                    "\"steps\":[",
                    "\"steps\":[" + merge.formatted(5, "\"outputFiles\":1,\"outputBytes\":8000"))));

    JsonNode report = json();

    assertFields(report, "/accuracy/byBasis/1/basis=history", "/accuracy/byBasis/1/equal=1");
    assertThat(report.get("smallFiles").findValuesAsText("table")).containsExactly("default.logs");
  }

  @ParameterizedTest
  @ValueSource(strings = {"text", "json", "html"})
  void noControlCharacterGetsOut(String format) throws IOException {
    String controls = "\\u001b[2J\\u009b\\u007f\\u202e\\r";
    Files.writeString(
        dir.resolve("a.jsonl"),
        tuned(log.get(0))
            .replaceAll(
                "(\"(query|user|table|rule|message|lever|why|result)\":\")",
                "$1" + Matcher.quoteReplacement(controls)));

    assertThat(Run.of("report", dir, "--format", format).succeeded().out())
        .contains("[2J")
        .doesNotContainPattern("[\\p{Cc}\\p{Cf}&&[^\\n]]");
  }

  @Test
  void aSmallHeapForgetsOneOffsButNotTheWorstJob() {
    Tally tally = new Tally(new Filter(Optional.empty(), Optional.empty()), 2 << 20);
    for (int i = 0; i < 10_000; i++) {
      String line =
          forecast(
              "q" + i, i % 100 == 0 ? "nightly" : "once" + i, "u" + i, now, i % 100 == 0 ? 24 : 12);
      tally.add(Entry.parse(line.getBytes(UTF_8)).orElseThrow());
    }

    Report report = tally.finish(10_000);

    assertThat(report.approximate).isTrue();
    assertThat(report.jobs).hasSizeLessThan(200);
    assertThat(report.jobs.get(0).wastedTasks).isEqualTo(100 * 22);
    assertThat(report.totals.withoutOutcome).isEqualTo(10_000);
    assertThat(report.findings.byRule.get(0).count).isEqualTo(10_000);
  }

  @Test
  void exitCodesTellWhatHappened() throws IOException {
    assertThat(Run.of("report", dir, "--format", "html").succeeded().out())
        .contains("0 statements");
    assertThat(Run.of("report", dir.resolve("typo")))
        .isEqualTo(
            new Run(
                1,
                "",
                "scout report: cannot read "
                    + dir.resolve("typo")
                    + ": no such file or directory\n"));
    assertThat(Run.of("report").status()).isEqualTo(2);
    assertThat(Run.of("report", dir, "--since", "7").err()).contains("'7' is not like");
    assertThat(Run.of("report", "--help").succeeded().out()).contains("--since", "Exit codes");

    Files.write(dir.resolve("a.jsonl"), log);
    Files.write(dir.resolve("broken.gz"), log);
    Run partial = Run.of("report", dir);
    assertThat(partial.status()).isEqualTo(3);
    assertThat(partial.err()).contains("broken.gz: Not in GZIP format");
    assertThat(partial.out()).contains("5 statements", "Could not read 1 file");
  }

  @Test
  void sumsWhatScoutItselfMissed() throws IOException {
    Files.write(
        dir.resolve("a.jsonl"),
        List.of(
            with(log.get(0), "\"dropped\":3"),
            with(log.get(1), "\"dropped\":4"),
            with(log.get(2), "\"skipped\":\"LinkageError\"")));

    assertFields(json(), "/cost/droppedRecords=7", "/cost/skippedStatements=1");
  }

  private JsonNode json(String... options) throws IOException {
    return new ObjectMapper()
        .readTree(
            Run.of(
                    Stream.concat(Stream.of("report", dir, "--format", "JSON"), Stream.of(options))
                        .toArray())
                .succeeded()
                .out());
  }

  private static void assertFields(JsonNode report, String... expected) {
    assertThat(
            Stream.of(expected)
                .map(field -> field.substring(0, field.indexOf('=')))
                .map(pointer -> pointer + "=" + report.at(pointer).asText()))
        .containsExactly(expected);
  }
}
