# shellcheck shell=bash
# Folders and functions for the project's scripts and each port's `tasks`. See docs/testing.md.

MOTE_ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
MOTE_BUILD=${MOTE_BUILD:-build}
[[ $MOTE_BUILD == /* ]] || MOTE_BUILD=$MOTE_ROOT/$MOTE_BUILD
MOTE_TOOLS=${MOTE_TOOLS:-$HOME/.cache/mote}
[[ $MOTE_TOOLS == /* ]] || MOTE_TOOLS=$MOTE_ROOT/$MOTE_TOOLS
export MOTE_ROOT MOTE_BUILD MOTE_TOOLS
MISSING=77

fail() {
    echo "$*" >&2
    exit 2
}

# missing MESSAGE: ends the script with the status that tests report as a skip.
missing() {
    echo "$*" >&2
    exit $MISSING
}

# locked FILE COMMAND...: runs the command while no other process holds the file.
locked() {
    mkdir -p "$(dirname "$1")"
    (
        flock 9
        # A server that the command leaves running must not keep the lock.
        "${@:2}" 9>&-
    ) 9>"$1"
}

# attempt COMMAND...: sets `status`. Unlike `COMMAND || ...`, it stops a function at its first error.
attempt() {
    set +e
    (
        set -e
        "$@"
    )
    status=$?
    set -e
}

# quietly COMMAND...: gives the command no input, and shows its output only if it fails.
quietly() {
    local log status
    log=$(mktemp)
    attempt "$@" </dev/null >"$log" 2>&1
    ((status == 0)) || cat "$log" >&2
    rm -f "$log"
    return "$status"
}

# is_stale FILE SOURCE...: whether the file is absent, or older than anything in the sources.
is_stale() {
    [[ ! -e $1 || $(find "${@:2}" -newer "$1" -print -quit) ]]
}

# need_command NAME ADVICE
need_command() {
    command -v "$1" >/dev/null || missing "$1 is missing: $2"
}

# need_packages NAME...: installs Debian packages as root, and otherwise prints the command.
need_packages() {
    command -v dpkg-query >/dev/null || missing "Install the equivalents of Debian's $*"
    local package absent=()
    for package; do
        [[ $(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null) == installed* ]] ||
            absent+=("$package")
    done
    ((${#absent[@]} > 0)) || return 0
    local install=(apt-get install -y --no-install-recommends "${absent[@]}")
    if ((EUID != 0)) || ! grep -qx ID=debian /etc/os-release; then
        missing "Packages are missing. To install them: sudo ${install[*]}"
    fi
    echo "Installing Debian packages: ${absent[*]}" >&2
    locked "$MOTE_TOOLS/apt.lock" quietly apt-get update
    DEBIAN_FRONTEND=noninteractive locked "$MOTE_TOOLS/apt.lock" quietly "${install[@]}"
}
