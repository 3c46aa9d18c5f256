package io.hivescout.cli.render;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.hash.Hashing;
import com.google.common.io.Resources;
import com.samskivert.mustache.Mustache;
import io.hivescout.cli.Words;
import io.hivescout.cli.tally.Report;
import java.io.IOException;
import java.io.StringReader;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * One page that needs no other file. The template escapes all text; its policy admits one script.
 */
public final class HtmlReport {
  private HtmlReport() {}

  public static String of(Report report) throws IOException {
    String script = resource("report.js");
    Map<String, Object> page = new HashMap<>();
    page.put("style", resource("report.css"));
    page.put("script", script);
    page.put(
        "scriptHash",
        Base64.getEncoder().encodeToString(Hashing.sha256().hashString(script, UTF_8).asBytes()));
    page.put("summary", Sections.summary(report));
    page.put("figures", figures(report).entrySet());
    page.put("accuracyChart", Chart.accuracy(report.accuracy.points));
    page.put("findingsChart", Chart.findings(report.findings));
    page.put("sections", Sections.of(report));
    return Mustache.compiler()
        .withLoader(name -> new StringReader(resource(name + ".mustache")))
        .compile(resource("report.mustache"))
        .execute(page);
  }

  private static Map<String, String> figures(Report report) {
    Map<String, String> figures = new LinkedHashMap<>();
    figures.put("statements", Words.number(report.totals.statements));
    figures.put("findings", Words.number(report.totals.findings));
    figures.put("wasted tasks", Words.number(report.totals.wastedTasks));
    figures.put("tuned", Words.number(report.totals.tuned));
    figures.put(
        "of steps in range", Words.percent(report.accuracy.all.inRange, report.accuracy.all.steps));
    figures.put(
        "median forecast",
        report.cost.before.count == 0 ? "-" : Words.millis(report.cost.before.medianMillis));
    return figures;
  }

  /**
   * A browser hashes a script with its line ends as line feeds, whatever a checkout made of them.
   */
  private static String resource(String name) throws IOException {
    return Resources.toString(Resources.getResource(HtmlReport.class, name), UTF_8)
        .replace("\r\n", "\n");
  }
}
