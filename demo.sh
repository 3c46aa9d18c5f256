#!/usr/bin/env bash
# Builds Scout, starts a real Hive with it, shows each forecast beside what then ran, and writes the report.
set -euo pipefail

root=$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")
readonly root harness=$root/sandbox/harness/target java=${JAVA_HOME:+$JAVA_HOME/bin/}java

fail() {
  echo "demo.sh: $1" >&2
  exit 3
}

command -v mvn >/dev/null || fail "Maven is needed: put mvn on the PATH"
version=$("$java" -XshowSettings:properties -version 2>&1 |
  sed -n 's/^ *java.specification.version = \(1\.\)\{0,1\}//p') || true
((${version:-0} >= 17)) ||
  fail "JDK 17 or later is needed (found: ${version:-none}): install one and set JAVA_HOME"

echo "Building Scout; the first time takes a few minutes." >&2
if ! log=$(mvn -B -q -f "$root/pom.xml" -pl sandbox/harness -am \
  -Dmaven.test.skip -DskipLint package 2>&1 </dev/null); then
  echo "$log" >&2
  fail "the build failed"
fi

exec "$java" -XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Dfile.encoding=UTF-8 \
  -cp "$harness/hive-scout-sandbox.jar:$harness/lib/*" io.hivescout.sandbox.demo.DemoCommand "$@"
