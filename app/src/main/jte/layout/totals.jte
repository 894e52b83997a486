@import peril.group.Census
@import peril.text.UserText
@param Roster roster
!{Census totals = roster.totals();}
<div class="totals">
  <a href="${roster.toggle(Roster.ALL)}" aria-current="${roster.list().equals(Roster.ALL) ? "true" : null}"><b>${roster.group().members().size()}</b> in all</a>
  @for(Census.Health health : Census.Health.values())
    !{String word = UserText.word(health);}
    <a class="${word}" href="${roster.toggle(word)}" aria-current="${roster.list().equals(word) ? "true" : null}"><b>${totals.count(health)}</b> ${word}</a>
  @endfor
</div>
