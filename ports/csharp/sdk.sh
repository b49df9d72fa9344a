# shellcheck shell=bash
# Finds or installs the .NET SDK, for `tasks` and the translator's tests.
# shellcheck source=scripts/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../scripts/common.sh"
own_sdk=$MOTE_TOOLS/dotnet

export DOTNET_CLI_TELEMETRY_OPTOUT=1 DOTNET_NOLOGO=1 DOTNET_CLI_WORKLOAD_UPDATE_NOTIFY_DISABLE=1
export DOTNET_GENERATE_ASPNET_CERTIFICATE=false DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1
# No build server or debugger socket outlives a task.
export MSBUILDDISABLENODEREUSE=1 UseSharedCompilation=false DOTNET_EnableDiagnostics=0
export DOTNET_CLI_HOME=$MOTE_TOOLS/dotnet-home
# Profiling costs the compiler and these short programs more time than it saves.
export DOTNET_TieredPGO=0

install_sdk() {
    [[ ! -x $own_sdk/lib/dotnet/dotnet ]] || return 0
    need_command micromamba "install it, or the .NET 8 SDK"
    echo "Installing the .NET 8 SDK in $own_sdk" >&2
    quietly micromamba create --yes --prefix "$own_sdk" --channel conda-forge dotnet-sdk=8.0.408
}

need_sdk() {
    command -v dotnet >/dev/null && return
    locked "$MOTE_TOOLS/dotnet.lock" install_sdk
    PATH=$own_sdk/lib/dotnet:$PATH
}
