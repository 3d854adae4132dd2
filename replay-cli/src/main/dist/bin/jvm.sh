# shellcheck shell=sh
# Sourced by both launchers: finds the JVM, and defines fail and launch.

fail() {
    printf '%s\n' "$1" >&2
    exit 1
}

# Becomes the command in the jar that is named first, with the classes in $archive if that is set.
archive=
launch() {
    jar=$1
    shift
    # Newer JDKs warn about native libraries and Unsafe without these, and older ones refuse the second.
    flags=
    [ "$version" -lt 23 ] || flags="--enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow"
    # macOS opens windows only from a process's first thread.
    [ ! -d /System/Library/Frameworks ] || flags="$flags -XstartOnFirstThread"
    [ ! -t 2 ] || [ "${TERM:-dumb}" = dumb ] || flags="$flags -Drowlock.stderrIsTerminal=true"
    case ${1:-} in
        # These are over before the optimising compiler could repay its work.
        info | checksums | -h | --help | --version) flags="$flags -XX:TieredStopAtLevel=1" ;;
        # With its usual inlining, that compiler takes as long over a large game as simulating an hour of it does.
        verify | record | resimulate | diff | trim | render | inspect | events)
            flags="$flags -XX:FreqInlineSize=50 -XX:InlineSmallCode=600 -XX:MaxInlineLevel=6"
            ;;
    esac

    set -- -jar "$jar" "$@"
    # The JVM does without an archive that does not suit it, and need not say so.
    [ -z "$archive" ] || set -- "-XX:SharedArchiveFile=$archive" '-Xlog:cds*=off' "$@"

    set -f
    # shellcheck disable=SC2086 # Both are lists of flags.
    exec "$java" $flags ${JAVA_OPTS:-} "$@"
}

java=${JAVA_HOME:+$JAVA_HOME/bin/}java

# -fullversion answers without starting a JVM: openjdk full version "17.0.15+6"
release=$("$java" -fullversion 2>&1) || release=
release=${release##*version \"}
release=${release%\"}
version=${release%%[!0-9]*}
[ "${version:-0}" -ge 17 ] || fail "Rowlock needs a JDK, version 17 or newer; install one, or point JAVA_HOME at it."

# The JVM reads arguments and file names in the locale's encoding, so an ASCII locale would mangle all other letters.
[ "$(locale charmap 2>/dev/null)" != ANSI_X3.4-1968 ] || export LC_ALL=C.UTF-8
