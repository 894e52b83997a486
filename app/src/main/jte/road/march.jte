@import peril.app.web.forms.Input
@import peril.app.web.forms.MarchLine
@import peril.app.web.layout.ShownGroup
@import peril.app.web.forms.People
@param MarchForm view
!{ShownGroup group = view.group(); boolean shown = !group.hidesSecrets();}
@template.layout.dialogHead(title = "How " + group.title() + " marches")
<form method="post" action="march" data-preview="${shown ? peril.app.web.http.Html.link("march-preview", "group", group.name()) : null}" data-eager="${shown}" autocomplete="off" novalidate>
  <input type="hidden" name="${MarchLine.GROUP}" value="${group.name()}">
  <div class="body">
    <div class="fields">@for(Input input : view.inputs())@template.forms.input(input = input)@endfor</div>
    @if(view.hasAnimals())<label class="check"><input type="checkbox" name="--mounted" value="yes" checked="${view.march().mounted()}"> They ride their animals</label>@endif
    <fieldset class="people">
      <legend>Who forages</legend>
      @for(People.Box box : view.foragers())
        <label class="check"><input type="checkbox" name="${MarchLine.FORAGER}" value="${box.value()}" checked="${box.ticked()}"> ${box.label()}</label>
      @endfor
    </fieldset>
    @if(!view.foraging().isEmpty())<p class="quiet">${view.foraging()}</p>@endif
    @if(shown)<div class="preview" role="status"></div>@endif
  </div>
  <footer>
    <p class="refusal" role="alert"></p>
    @if(view.isMarching())<button form="act" name="line" value="march ${group.word()} --stop">Halt</button>@endif
    <button class="primary">${view.isMarching() ? "March so" : "Set out"}</button>
  </footer>
</form>
