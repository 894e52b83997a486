@import peril.text.English
@param Roster roster
!{var groups = ShownGroup.all(roster.group().world());}
@if(groups.size() > 1)
  <nav id="groups" class="tabs group-tabs" aria-label="Groups">
    @for(ShownGroup group : groups)
      !{boolean shown = group.name().equals(roster.group().name()); long troubles = shown ? 0 : group.troubles();}
      <a href="${roster.link(group)}" aria-current="${shown ? "page" : null}">${English.capital(group.name())}@if(troubles > 0) <span class="troubles ${group.hasDying() ? "dying" : ""}" title="In trouble">${troubles}<span class="unseen"> in trouble${group.hasDying() ? ", someone dying" : ""}</span></span>@endif</a>
    @endfor
    <button type="button" class="plain small link" data-open="ask?verb=move">Move people</button>
  </nav>
@endif
