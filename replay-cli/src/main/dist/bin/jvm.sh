# shellcheck shell=sh
# Sourced by both launchers: finds the JVM, and defines fail and launch.

fail() {
    printf '%s\n' "$1" >&2
    exit 1
}

# Becomes the command in the jar that is named first.
launch() {
    jar=$1
    shift
    # Newer JDKs warn about native libraries and Unsafe without these, and older ones refuse the second.
    flags=
    [ "$version" -lt 23 ] || flags="--enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow"
    # macOS opens windows only from a process's first thread.
    [ ! -d /System/Library/Frameworks ] || flags="$flags -XstartOnFirstThread"
    [ ! -t 2 ] || [ "${TERM:-dumb}" = dumb ] || flags="$flags -Drowlock.stderrIsTerminal=true"
    # These are over before the optimising compiler could repay its work.
    case ${1:-} in info | checksums | -h | --help | --version) flags="$flags -XX:TieredStopAtLevel=1" ;; esac

    set -f
    # shellcheck disable=SC2086 # Both are lists of flags.
    exec "$java" $flags ${JAVA_OPTS:-} -jar "$jar" "$@"
}

java=${JAVA_HOME:+$JAVA_HOME/bin/}java

# -fullversion answers without starting a JVM: openjdk full version "17.0.15+6"
version=$("$java" -fullversion 2>&1) || version=
version=${version##*version \"}
version=${version%%[!0-9]*}
[ "${version:-0}" -ge 17 ] || fail "Rowlock needs a JDK, version 17 or newer; install one, or point JAVA_HOME at it."

# The JVM reads arguments and file names in the locale's encoding, so an ASCII locale would mangle all other letters.
[ "$(locale charmap 2>/dev/null)" != ANSI_X3.4-1968 ] || export LC_ALL=C.UTF-8
