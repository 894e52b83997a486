# Tab completion of peril for bash. See docs/install.md.
_peril() {
  local words=() word last='' open='' offer i
  for ((i = 1; i <= COMP_CWORD; i++)); do
    word=${COMP_WORDS[i]:-}
    case $word in
      [\"\']*) open=${word:0:1} && word=${word:1} && word=${word%"$open"} ;;
      *) open='' && word=${word//\\/} && word=${word/#\~\//$HOME/} ;;
    esac
    # Bash splits fort:cold and 20:00 at the colon.
    if [[ $i -gt 1 && ($word == : || $last == :) ]]; then words[${#words[@]} - 1]+=$word; else words+=("$word"); fi
    last=$word
  done
  word=${words[${#words[@]} - 1]}
  COMPREPLY=()
  while IFS= read -r offer; do
    [[ $word != *:* ]] || offer=${offer##*:}
    [ -n "$open" ] || printf -v offer %q "$offer"
    COMPREPLY+=("$offer")
  done < <("${COMP_WORDS[0]/#\~\//$HOME/}" --complete "${words[@]}" 2>/dev/null)
}
complete -o default -F _peril peril
