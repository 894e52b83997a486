@import peril.app.web.http.Html
@import java.util.List
@import peril.hazard.Hazard
@param java.util.Map<String, List<Hazard>> groups
@param java.util.Map<String, String> marks
@param boolean more
@param boolean paste
@param List<String> who
@param String everyone
@template.layout.dialogHead(title = "Expose " + (who.isEmpty() ? everyone : String.join(", ", who)) + " to what?")
<div class="body" id="hazard-list">
  @for(String name : who)<input type="checkbox" name="who" value="${name}" checked hidden>@endfor
  <input type="search" data-filter="hazard-list" aria-label="Find a hazard" placeholder="Type to find one; Enter takes the first" autocomplete="off" autofocus>
  @if(paste)<p><button type="button" data-open="paste-affliction">Paste an affliction</button></p>@endif
  @for(var group : groups.entrySet())
    <section class="${group.getKey().isEmpty() ? "recent" : null}">
      <h3 class="label">${group.getKey().isEmpty() ? "Used lately" : group.getKey()}</h3>
      <ul class="choices">
        @for(Hazard hazard : group.getValue())
          <li data-words="${peril.text.UserText.key(hazard.card().name() + " " + hazard.id())}" data-about="${peril.text.UserText.key(hazard.card().text())}"><button type="button" data-open="${Html.link("ask", "verb", "expose", "HAZARD", hazard.id())}">${hazard.card().name()}@if(marks.containsKey(hazard.id())) <small class="quiet">${marks.get(hazard.id())}</small>@endif</button></li>
        @endfor
      </ul>
    </section>
  @endfor
  <p class="quiet" data-none hidden>No hazard matches. Try another word.</p>
  @if(more)<p><button type="button" class="plain small link" data-open="ask?verb=expose&amp;system=all">Other games' hazards</button></p>@endif
</div>
