# Sourced by the scripts that use Wine. Gives them a temporary folder, $top, and a Windows of their own inside it.
command -v wine >/dev/null || {
  echo "This needs Wine on PATH. On Debian: apt-get install wine wine64" >&2
  exit 1
}
top=$(mktemp -d)
# The overrides stop Wine from fetching Mono and Gecko, and from adding to the desktop's menus.
export WINEPREFIX=$top/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe=' LC_ALL=C.UTF-8
# These name the Java and the folders of this system, and Wine would pass them on.
java_tools=${JAVA_HOME:+$JAVA_HOME/bin/}
unset DISPLAY WAYLAND_DISPLAY JAVA_HOME JAVA_OPTS JAVA_TOOL_OPTIONS XDG_DATA_HOME PERIL_CAMPAIGN
trap 'wineserver -k || true; wineserver -w; chmod -R u+w "$top"; rm -rf "$top"' EXIT
mkdir "$WINEPREFIX"
# Left to itself, Wine would shut down and start again between commands.
wineserver -p >/dev/null 2>&1
wine winecfg -v win10 </dev/null >/dev/null 2>&1
