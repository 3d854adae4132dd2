# shellcheck shell=sh
# Sourced by both launchers: finds the JVM, and defines fail and launch.

fail() {
    printf '%s\n' "$1" >&2
    exit 1
}

# Whether no argument is a folder, or a file of over 512 kB: some twenty minutes of the dungeon.
names_little() {
    for argument; do
        [ ! -d "$argument" ] || return 1
        [ ! -f "$argument" ] || [ ! -r "$argument" ] || [ "$(wc -c <"$argument")" -le 512000 ] || return 1
    done
}

# Becomes the command in the jar that is named first, with the classes in $archive if that is set.
archive=
launch() {
    jar=$1
    shift
    # The JVM's own warnings, as of a full disk, would otherwise land in a JSON document.
    flags="-XX:+DisplayVMOutputToStderr -Xlog:disable -Xlog:all=warning:stderr"
    # Newer JDKs warn about native libraries and Unsafe without these, and older ones refuse the second.
    [ "$version" -lt 23 ] || flags="$flags --enable-native-access=ALL-UNNAMED --sun-misc-unsafe-memory-access=allow"
    # macOS opens windows only from a process's first thread.
    [ ! -d /System/Library/Frameworks ] || flags="$flags -XstartOnFirstThread"
    [ ! -t 2 ] || [ "${TERM:-dumb}" = dumb ] || flags="$flags -Drowlock.stderrIsTerminal=true"
    case ${1:-} in
        info | checksums | inspect | render | content | lint | -h | --help | --version) flags="$flags $brief" ;;
        record) flags="$flags $lengthy" ;;
        verify | resimulate | diff | trim | events)
            if names_little "$@"; then flags="$flags $brief"; else flags="$flags $lengthy"; fi
            ;;
    esac

    set -- -jar "$jar" "$@"
    # The JVM does without an archive that does not suit it, and need not say so.
    [ -z "$archive" ] || set -- "-XX:SharedArchiveFile=$archive" '-Xlog:cds*=off:stderr' "$@"

    set -f
    # shellcheck disable=SC2086 # Both are lists of flags.
    exec "$java" $flags ${JAVA_OPTS:-} "$@"
}

# For work that is over before the optimising compiler could repay its own.
brief="-XX:TieredStopAtLevel=1"
# With its usual inlining, that compiler takes as long over a large game as simulating an hour of it does.
lengthy="-XX:FreqInlineSize=90 -XX:InlineSmallCode=600 -XX:MaxInlineLevel=6"
# It also waits ten times as long as usual, and so leaves out the code that runs only now and then.
lengthy="$lengthy -XX:Tier4InvocationThreshold=50000 -XX:Tier4MinInvocationThreshold=6000"
lengthy="$lengthy -XX:Tier4CompileThreshold=150000 -XX:Tier4BackEdgeThreshold=400000"
# Pauses do not matter there, and this collector costs least. The JVM refuses to be given two.
case "${JAVA_OPTS:-} ${JAVA_TOOL_OPTIONS:-} ${JDK_JAVA_OPTIONS:-} ${_JAVA_OPTIONS:-}" in
    *-XX:+Use*GC*) ;;
    *) lengthy="$lengthy -XX:+UseParallelGC -XX:-UseAdaptiveSizePolicy" ;;
esac

java=${JAVA_HOME:+$JAVA_HOME/bin/}java

# -fullversion answers without starting a JVM: openjdk full version "17.0.15+6"
release=$("$java" -fullversion 2>&1) || release=
release=${release##*version \"}
release=${release%\"}
version=${release%%[!0-9]*}
[ "${version:-0}" -ge 17 ] || fail "Rowlock needs a JDK, version 17 or newer; install one, or point JAVA_HOME at it."

# The JVM reads arguments and file names in the locale's encoding, so an ASCII locale would mangle all other letters.
[ "$(locale charmap 2>/dev/null)" != ANSI_X3.4-1968 ] || export LC_ALL=C.UTF-8
