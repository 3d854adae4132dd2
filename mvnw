#!/bin/sh
# Runs the mvn on the PATH if it is 3.8 or newer, and otherwise a pinned Maven, downloaded once.
set -eu

java=${JAVA_HOME:+$JAVA_HOME/bin/}java
if ! command -v "${java}c" >/dev/null; then
    echo "Building Rowlock needs a JDK, version 17 or newer; install one, or point JAVA_HOME at it." >&2
    exit 1
fi

case $(mvn -B --version 2>/dev/null) in
    *"Apache Maven 3."[89]* | *"Apache Maven 3."[1-9][0-9]* | *"Apache Maven "[4-9]*) exec mvn "$@" ;;
esac

# shellcheck disable=SC2086 # MAVEN_OPTS is a list of flags, such as a proxy's.
home=$("$java" ${MAVEN_OPTS:-} "$(dirname -- "$0")/.mvn/InstallMaven.java" "${XDG_CACHE_HOME:-$HOME/.cache}/rowlock")
exec sh "$home/bin/mvn" "$@"
