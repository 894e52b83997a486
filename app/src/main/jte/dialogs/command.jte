@import peril.app.web.forms.VerbForm
@import peril.app.web.forms.Input
@import peril.app.web.http.Html
@param VerbForm form
@template.layout.dialogHead(title = form.title())
!{boolean exposes = !form.rows().isEmpty();}
<form method="post" action="do" data-preview="${exposes ? "expose-odds" : null}" data-eager="${exposes}" novalidate>
  <input type="hidden" name="verb" value="${form.verb().name()}">
  <div class="body">
    @if(exposes)
      <input type="hidden" name="HAZARD" value="${form.rows().get(0).id()}">
      @for(var row : form.rows())
        <p class="quiet">@if(form.rows().size() > 1 && row.game() != null)<b>${row.game().title()}:</b> @endif${row.card().text()}</p>
      @endfor
    @else
      <p class="quiet">${form.verb().summary()}</p>
    @endif
    @if(!form.people().boxes().isEmpty())@template.forms.people(people = form.people())@endif
    <div class="fields">@for(Input input : form.inputs())@template.forms.input(input = input)@endfor</div>
    @if(!form.otherGames().isEmpty())@template.forms.otherGames(verb = form.verb().name(), things = form.otherGames(), who = form.people().boxes().stream().filter(box -> box.ticked()).map(box -> box.value()).toList())@endif
    @if(exposes)<div class="preview"></div>@endif
  </div>
  <footer>
    <p class="refusal" role="alert"></p>
    @if(exposes)@template.layout.working()@endif
    <button class="primary" autofocus="${exposes || form.inputs().isEmpty()}">${Html.label(form.verb().name())}</button>
  </footer>
</form>
