@param Roster roster
@param boolean closes = true
@if(roster.group().isCrowd() && !roster.list().isEmpty())
  !{int end = roster.from() + roster.listed().size();}
  <p id="pager" class="pager">
    <span class="quiet">@if(end == 0)Nobody.@else${roster.from() + 1} to ${end} of ${roster.matching()}@endif</span>
    @if(roster.from() > 0)<a href="${roster.startingAt(roster.from() - Roster.PAGE_SIZE)}">Previous</a>@endif
    @if(end < roster.matching())<a href="${roster.startingAt(end)}">Next</a>@endif
    @if(closes)<a href="${roster.link(roster.group())}">Close the list</a>@endif
  </p>
@endif
