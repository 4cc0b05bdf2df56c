# shellcheck shell=bash
# For a script to source: gives it a folder $work, and Wine with a Windows of its own. Both go when
# it ends. A script that it starts shares that Windows, which takes seconds to set up.
work=$(mktemp -d)
if [[ ${OJ_GAMES_HAS_WINE-} ]]; then
  trap 'rm -rf "$work"' EXIT
else
  export OJ_GAMES_HAS_WINE=1 WINEPREFIX=$work/wine WINEDEBUG=-all
  trap 'wineserver --kill || true; wineserver --wait; rm -rf "$work"' EXIT
  mkdir "$WINEPREFIX"
  wineserver --persistent
  wine wineboot --init >"$work/wineboot.log" 2>&1 || { cat "$work/wineboot.log" >&2 && exit 1; }
fi
