package io.hivescout;

import static java.util.stream.Collectors.toList;

import io.hivescout.audit.Subject;
import io.hivescout.forecast.Evidence;
import io.hivescout.forecast.Forecast;
import io.hivescout.hive.HivePlan;
import io.hivescout.hive.SessionValues;
import io.hivescout.hive.TaskGraph;
import io.hivescout.listing.Storage;
import io.hivescout.plan.Plan;
import io.hivescout.plan.Statistics;
import io.hivescout.rules.RuleBook;
import io.hivescout.settings.HiveSettings;
import io.hivescout.settings.ScoutSettings;
import io.hivescout.sql.Shape;
import java.util.Optional;
import java.util.OptionalLong;
import org.apache.hadoop.hive.conf.HiveConf;

/** The analyzer hook's report where there is no pre hook: what the plan shows without a listing. */
final class PlanOnly {
  private final HiveConf conf;
  private final ScoutSettings settings;
  private final Statement statement;
  private final long start;

  PlanOnly(HiveConf conf, ScoutSettings settings, Statement statement, long start) {
    this.conf = conf;
    this.settings = settings;
    this.statement = statement;
    this.start = start;
  }

  void report(Subject subject, TaskGraph graph, Shape shape, MergeLever merge) {
    Forecast forecast = forecast(HivePlan.readUnauthorised(graph, conf).plan());
    boolean mayBeRefused = conf.getBoolean("hive.security.authorization.enabled", false);
    Verdict verdict =
        new Verdict(
            subject,
            RuleBook.check(forecast, Optional.of(shape), settings, () -> false, Boundary::log)
                .stream()
                .filter(finding -> !(mayBeRefused && finding.revealsSize()))
                .collect(toList()));
    verdict.deliver(
        () -> {
          Briefing briefing = new Briefing(subject, settings, start);
          if (mayBeRefused) {
            briefing.withholdFigures();
          }
          briefing.addChanges(merge.changes(forecast), merge.notes());
          statement.expect(subject, forecast, conf, settings);
          briefing.tell(forecast, verdict);
        },
        statement,
        conf,
        start);
  }

  private Forecast forecast(Plan plan) {
    HiveSettings hive = new HiveSettings(new SessionValues(conf));
    Storage closed = Storage.closed("sizes need " + ScoutHook.class.getName() + " in " + Hooks.PRE);
    return new Forecast(
        Evidence.gather(plan, hive, closed, Statistics.NONE, OptionalLong.empty()), hive);
  }
}
