package io.hivescout.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.google.common.base.Splitter;
import com.google.common.collect.Lists;
import io.hivescout.cli.Run;
import java.io.File;
import java.net.URLDecoder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The page in headless Chromium, clicked by a script in a page around it. */
final class BrowserTest {
  private static final String MARKUP =
      "</script></pre><img src=x onerror=document.title='ran'>{{title}}&amp;";
  private static final String DRIVER =
      """
      <iframe src="report.html" width="1200" height="900" onload="drive(this.contentDocument)"></iframe>
      <script>
      function drive(page) {
        const jobs = page.querySelector('#jobs table');
        const wasted = () => [...jobs.tBodies].map(body => body.rows[0].cells[5].textContent).join(' ');
        const detail = jobs.tBodies[2].rows[1];
        const seen = ['start ' + wasted(), 'open ' + (detail.offsetHeight > 0)];
        jobs.tBodies[2].querySelector('button').click();
        seen.push('clicked ' + (detail.offsetHeight > 0), 'steps ' + detail.querySelectorAll('td > table > tbody > tr').length);
        jobs.tHead.rows[0].cells[5].click();
        jobs.tHead.rows[0].cells[5].click();
        seen.push('sorted ' + wasted(), 'moved ' + (jobs.tBodies[0].rows[1] === detail));
        seen.push('dots ' + page.querySelectorAll('circle').length, 'bars ' + page.querySelectorAll('rect').length);
        seen.push('foreign ' + page.querySelectorAll('img, [src], [href]').length, page.title);
        seen.push('query ' + encodeURIComponent(detail.querySelector('pre').textContent.split(' select')[0]));
        document.body.textContent = seen.join('; ');
      }
      </script>
      """;

  @TempDir Path dir;

  @Test
  void tablesSortAndOpenAndMarkupStaysText() throws Exception {
    Optional<Path> chromium =
        Splitter.on(File.pathSeparator)
            .splitToStream(System.getenv("PATH"))
            .map(folder -> Path.of(folder, "chromium"))
            .filter(Files::isExecutable)
            .findFirst();
    assumeTrue(
        chromium.isPresent() || System.getProperty("chromium.required") != null,
        "chromium is not on the PATH");
    List<String> log = new ArrayList<>();
    for (int reducers : List.of(11, 1002, 22)) {
      log.add(
          Records.forecast("q" + reducers, "job" + reducers, MARKUP, Instant.EPOCH, reducers)
              .replace("insert into daily", MARKUP));
      log.add(Records.outcome("q" + reducers, "succeeded", 1, 4, reducers));
    }
    Run.of(
            "report",
            Files.write(dir.resolve("log"), log),
            "--format=html",
            "-o",
            dir.resolve("report.html"))
        .succeeded();

    String seen =
        browse(chromium.orElseThrow(), Files.writeString(dir.resolve("driver.html"), DRIVER));

    assertThat(URLDecoder.decode(seen, UTF_8))
        .contains(
            "start 1,000 20 9; open false; clicked true; steps 2; sorted 9 20 1,000; moved true; dots 4; bars 1; foreign 0; Hive Scout report; query "
                + MARKUP);
  }

  private String browse(Path chromium, Path page) throws Exception {
    List<String> command =
        Lists.newArrayList(
            chromium.toString(),
            "--headless",
            "--disable-gpu",
            "--disable-quic",
            "--no-first-run",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--allow-file-access-from-files",
            "--user-data-dir=" + dir.resolve("profile"),
            "--dump-dom",
            page.toUri().toString());
    if (System.getProperty("user.name").equals("root")) {
      command.add("--no-sandbox");
    }
    Path dom = dir.resolve("dom");
    Path errors = dir.resolve("errors");
    Process browser =
        new ProcessBuilder(command)
            .redirectOutput(dom.toFile())
            .redirectError(errors.toFile())
            .start();
    try {
      assertThat(browser.waitFor(2, TimeUnit.MINUTES)).as(Files.readString(errors)).isTrue();
    } finally {
      browser.destroy();
    }
    return Files.readString(dom);
  }
}
