#!/usr/bin/env bash
# Tests and benchmarks on real Hive, by release and engine.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

readonly RELEASES=(2.3.10 3.1.3 4.0.1 4.1.0 4.2.0) ENGINES=(mr tez)
readonly HARNESS=sandbox/harness

usage() {
  cat <<'EOF'
Usage: ./matrix.sh [command]

With no command: builds, then runs every test and the accuracy benchmark on the whole matrix.

  accuracy [options]   compares forecasts with what Hive runs; --help lists the options
  yarn [options]       runs a few statements on each engine in real YARN containers
  tuning [options]     times mis-sized workloads with and without tuning, in YARN containers
  speed [part]...      times the hooks themselves
  report [options]     prints the stored results of the accuracy benchmark
  test [--hive <release>]... [--engine mr|tez]... [-Dit.test=<class>] [-Dgroups=<tag>]
                       runs the integration tests, two pairs at a time, long ones included

Commands use the last build: mvn -DskipTests package
EOF
}

require_build() {
  if [[ ! -f $HARNESS/target/hive-scout-sandbox.jar ]]; then
    echo "Build first: mvn -DskipTests package" >&2
    exit 1
  fi
}

run_class() {
  require_build
  local class=$1
  shift
  "${JAVA_HOME:+$JAVA_HOME/bin/}java" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC \
    -cp "$HARNESS/target/hive-scout-sandbox.jar:$HARNESS/target/lib/*" \
    "io.hivescout.sandbox.$class" "$@"
}

# Takes Maven's options, then a release and an engine, as xargs appends them.
test_pair() {
  local hive=${*: -2:1} engine=${*: -1}
  local dir=$PWD/target/matrix/$hive-$engine
  rm -rf "$dir"
  mkdir -p "$dir"
  # The compile phase is skipped, but passing it lets one module find another's classes.
  # Failsafe ends by deleting its tempDir, from which the other pair's JVM may be starting.
  if mvn -B -pl sandbox/harness -am -Dfailsafe.failIfNoSpecifiedTests=false -Dhive="$hive" -Dengine="$engine" \
    -DtempDir="failsafe-$hive-$engine" -Dit.reports="$dir" -Dit.forks=1 -Dit.excluded= "${@:1:$#-2}" \
    -Dmaven.main.skip -Dmaven.resources.skip compile \
    failsafe:integration-test failsafe:verify >"$dir/maven.log" 2>&1; then
    echo "Hive $hive on $engine passed in $SECONDS s"
  else
    grep -F '[ERROR]' "$dir/maven.log" | head -n 40
    echo "Hive $hive on $engine FAILED: see $dir/maven.log"
    return 1
  fi
}

test_pairs() {
  require_build
  local releases=() engines=() options=() hive engine
  while (($#)); do
    case $1 in
      --hive) releases+=("${2:?--hive needs a release}") && shift ;;
      --engine) engines+=("${2:?--engine needs mr or tez}") && shift ;;
      -D* | -o) options+=("$1") ;;
      *) usage >&2 && exit 2 ;;
    esac
    shift
  done
  export -f test_pair
  for hive in "${releases[@]:-${RELEASES[@]}}"; do
    for engine in "${engines[@]:-${ENGINES[@]}}"; do
      echo "$hive $engine"
    done
  done | xargs -P 2 -L 1 bash -c 'test_pair "$@"' test_pair ${options[@]+"${options[@]}"}
}

everything() {
  mvn -B -q package
  local status=0
  # The benchmark runs the same scenarios as the accuracy tests, and its report has the same bounds.
  test_pairs -Dit.excluded=accuracy || status=1
  rm -rf target/accuracy
  run_class accuracy.AccuracyCommand --suite scenarios --passes 2 >/dev/null || status=1
  run_class accuracy.AccuracyCommand --suite tpch >/dev/null || status=1
  run_class accuracy.AccuracyCommand --suite scenarios --hive 4.1.0 --hdfs >/dev/null || status=1
  run_class accuracy.ReportCommand || status=1
  return $status
}

case ${1-} in
  '') everything ;;
  accuracy) run_class accuracy.AccuracyCommand "${@:2}" ;;
  report) run_class accuracy.ReportCommand "${@:2}" ;;
  yarn) run_class demo.YarnCommand "${@:2}" ;;
  tuning) run_class tuning.TuningCommand "${@:2}" ;;
  speed) run_class speed.SpeedCommand "${@:2}" ;;
  test) test_pairs "${@:2}" ;;
  -h | --help) usage ;;
  *) usage >&2 && exit 2 ;;
esac
