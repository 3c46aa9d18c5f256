#!/usr/bin/env bash
# Installs Scout in a Hive, or removes it. See --help.
exec "$(dirname "$(readlink -f "${BASH_SOURCE[0]}")")/scout" install "$@"
