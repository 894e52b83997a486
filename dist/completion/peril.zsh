# Tab completion of peril for zsh, to be sourced after compinit. See docs/install.md.
_peril() {
  local -a typed offers
  typed=("${(@Q)words[1,CURRENT-1]}" "${(Q)PREFIX}")
  typed=("${(@)typed/#\~\//$HOME/}")
  offers=(${(f)"$("$typed[1]" --complete "${(@)typed[2,-1]}" 2>/dev/null)"})
  if (($#offers)); then compadd -M 'm:{[:lower:][:upper:]}={[:upper:][:lower:]}' -a offers; else _files; fi
}
compdef _peril peril
