@import java.util.List
@import peril.app.views.RouteView
@import peril.app.web.forms.Input
@import peril.group.Stores
@param RouteForm view
!{var route = view.view().orElse(null); int laid = route == null ? 0 : route.legs().size(); var blank = view.blankLeg();}
@template.layout.dialogHead(title = "The route of " + view.group().title())
@if(route != null)
  <div id="route-laid" class="body">
    <ol class="legs" aria-label="Legs">
      @for(RouteView.Stretch leg : route.legs())
        <li class="${view.isAhead(leg.number()) ? null : "quiet"}">
          <b>${leg.number()}</b>
          <span>${leg.leg().toString()} <small>${view.standing(leg)}</small></span>
          @if(view.isAhead(leg.number()))<button type="button" class="small" data-open="${view.link("leg", leg.number())}">Change<span class="unseen"> leg ${leg.number()}</span></button>@endif
          @if(view.mayDrop(leg))<button class="small" form="act" formaction="${view.link("drop-leg", leg.number())}" data-stays>Drop<span class="unseen"> leg ${leg.number()}</span></button>@endif
        </li>
      @endfor
    </ol>
    <div>@template.road.outlook(route = route)</div>
    <form class="place" method="post" action="${view.link("place-on-route")}" novalidate>
      @template.forms.input(input = Input.text(RouteForm.DONE, "Miles from the start", List.of()).otherwise(RoadStrip.miles(route.miles())))
      <button>Put them there</button>
      @if(route.miles() > 0)<button form="act" name="line" value="${view.line("--back")}">Turn back</button>@endif
      <button form="act" name="line" value="${view.line("--clear")}">Drop the route</button>
      <p class="refusal" role="alert"></p>
    </form>
  </div>
@endif
<form id="route-more" class="body" method="post" action="${view.link("add-legs")}" autocomplete="off" novalidate>
  <h3 class="label">${route == null ? "Its legs, in order" : "More legs"}</h3>
  @for(int row = 0; row < RouteForm.NEW_LEGS; row++)
    <div class="new-leg" role="group" aria-label="Leg ${laid + row + 1}">
      <b>${laid + row + 1}</b>
      @for(Input input : blank)@template.forms.input(input = input, scope = "leg-" + row)@endfor
    </div>
  @endfor
  <p class="quiet">Distances may also be like 48km or 5 hexes. Time stops at each place that you name.${view.countsNothing() ? " To learn whether food and water last, count them under Stores." : ""}</p>
  <p class="refusal" role="alert"></p>
  <div class="actions">
    <button class="primary">${route == null ? "Lay out the route" : "Add to the route"}</button>
    <button data-stays>Add, and lay out more</button>
  </div>
</form>
<details id="route-table" class="body paste-table">
  <summary>Paste an encounter table</summary>
  <form method="post" action="${view.link("add-table")}" data-preview="${view.link("table-preview")}" data-eager data-stays data-clears autocomplete="off" novalidate>
    <input type="hidden" name="${RouteForm.DRAWN_FROM}" value="${view.stamp()}">
    <div class="field">
      <label for="table-text">The table, as the book prints it</label>
      <textarea id="table-text" name="${TableDraft.TEXT}" rows="5" spellcheck="false" placeholder="1-3 Raiders&#10;4-5 A pedlar&#10;6 Wolves"></textarea>
    </div>
    <div class="fields">@for(Input input : TableDraft.inputs(view))@template.forms.input(input = input, scope = "table")@endfor</div>
    <div class="preview"></div>
    <p class="refusal" role="alert"></p>
    <div class="actions"><button>Add the table</button></div>
  </form>
</details>
