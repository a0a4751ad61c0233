# shellcheck shell=bash
# Free Pascal's compiler as input for pxx. For other scripts to source.

# shellcheck disable=SC2034 # for those scripts
fpc_compiler_flags=(-O2 -Sg -dx86_64 -Fux86_64 -Fux86 -Fusystems -Fix86_64 -Fix86)

# stage_fpc_compiler FOLDER: copies the sources to FOLDER/compiler, and makes the message table that Debian leaves out.
stage_fpc_compiler() (
    cp -r "${FPCSRC:-/usr/share/fpcsrc/3.2.2}/compiler" "$1/compiler" && cd "$1/compiler" &&
        fpc "-FE$1" utils/msg2inc.pp >/dev/null &&
        "$1/msg2inc" "$(dirname "$(realpath "$(command -v ppcx64)")")/msg/errore.msg" msg msg >/dev/null
)
