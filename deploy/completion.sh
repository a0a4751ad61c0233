# shellcheck shell=bash
# Completion of pxx and pxxd for bash. The options come from each program's --help; anything else is a file's name.

_pxx() {
    local program=$1 word=$2 previous=$3 choices=""
    [[ $word == = ]] && word="" previous="="
    [[ $previous == = ]] && previous=${COMP_LINE:0:COMP_POINT} previous=${previous##* } previous=${previous%%=*}
    case $previous in
    cache) choices="stats gc verify clear" ;;
    token) choices="create list revoke" ;;
    --role) choices="read build admin" ;;
    --target) choices=$("$program" --list-targets) ;;
    --color) choices="auto always never" ;;
    --diagnostics) choices="text json sarif" ;;
    *) [[ $word == -* ]] && choices=$("$program" --help | grep -oE -- '--[a-z][a-z0-9-]*=?' | sort -u) ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
    [[ ${#COMPREPLY[@]} == 1 && ${COMPREPLY[0]} == *= ]] && compopt -o nospace
    return 0
}

complete -o default -F _pxx pxx pxxd
