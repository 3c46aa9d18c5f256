package io.hivescout.cli.report;

import java.time.Instant;

/** Lines as the hook writes them, for a group-by that is given too many reducers. */
final class Records {
  private Records() {}

  static String forecast(String id, String job, String user, Instant time, int reducers) {
    return """
        {"v":1,"event":"forecast","time":"%s","queryId":"%s","user":"%s","fingerprint":"%s","engine":"mr",\
        "hive":"4.1","database":"default","query":"insert into daily select g, count(*) from %s where dt = ? group by g",\
        "steps":[{"stage":"Stage-1","name":"map","role":"map","runs":"always","tasks":4,"low":3,"high":6,\
        "basis":"estimate","why":"24 files combined up to 256 MB","first":true},{"stage":"Stage-1","name":"reduce",\
        "role":"reduce","runs":"always","tasks":%d,"low":%<d,"high":%<d,"basis":"exact",\
        "why":"set by mapreduce.job.reduces","first":true}],\
        "inputs":[{"table":"default.logs","directories":1,"files":24,"bytes":480000}],\
        "outputs":[{"table":"default.daily","stage":"Stage-1","files":%<d,"low":%<d,"high":%<d,"basis":"exact",\
        "why":"one for each reducer","bytes":9000}],"findings":[%s],"changes":[],\
        "settings":{"mapreduce.job.reduces":"24","hive.exec.reducers.bytes.per.reducer":"256000000",\
        "hive.exec.reducers.max":"1009","mapreduce.input.fileinputformat.split.maxsize":"256000000",\
        "hive.merge.smallfiles.avgsize":"16000000"},"overheadMillis":3.1}"""
        .formatted(time, id, user, job, job, reducers, reducers > 10 ? finding(reducers) : "");
  }

  /** Without the time, user and fingerprint, which the format does not promise. */
  static String outcome(String id, String status, long millis, int mappers, int reducers) {
    return """
        {"v":1,"event":"outcome","queryId":"%s","status":"%s","millis":%d,"overheadMillis":1.5,\
        "steps":[{"stage":"Stage-1","name":"map","role":"map","tasks":%d},{"stage":"Stage-1","name":"reduce",\
        "role":"reduce","tasks":%d,"shuffleBytes":22000,"outputBytes":8000,"outputFiles":%<d}]}"""
        .formatted(id, status, millis, mappers, reducers);
  }

  static String tuned(String forecast) {
    return forecast.replace(
        "\"changes\":[]",
        """
        "changes":[{"lever":"reducers","stage":"Stage-1","name":"reduce","from":"24","to":"1","why":"little data"}]""");
  }

  static String with(String line, String field) {
    return "{" + field + "," + line.substring(1);
  }

  private static String finding(int reducers) {
    return """
        {"rule":"too-many-reducers","action":"warn","stage":"Stage-1","message":"%d reducers share about 22 KB, where 2 would do.",\
        "fix":["set mapreduce.job.reduces=-1;"],"result":"2 reducers","cost":%d}"""
        .formatted(reducers, reducers - 2);
  }
}
