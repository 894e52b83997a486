@import peril.app.web.forms.Input
@import peril.app.web.http.Html
@param java.util.List<AdjustForm> view
@if(view.size() == 1)
  !{AdjustForm form = view.get(0);}
  @template.layout.dialogHead(title = form.title())
  <form method="post" action="do" novalidate>
    <input type="hidden" name="verb" value="adjust">
    <input type="hidden" name="who" value="${form.who()}">
    <input type="hidden" name="HAZARD" value="${form.view().id()}">
    <div class="body">
      <p class="quiet">Say where it really stands. Whatever you leave alone stays as it is.</p>
      <div class="fields wide">@for(Input input : form.inputs())@template.forms.input(input = input)@endfor</div>
    </div>
    @template.forms.confirm(label = "Adjust it")
  </form>
@else
  @template.layout.dialogHead(title = "Adjust which hazard?")
  <div class="body">
    <ul class="tasks">
      @for(AdjustForm form : view)
        <li><button type="button" data-open="${Html.link("ask", "verb", "adjust", "who", form.who(), "HAZARD", form.view().id())}"><b>${form.title()}</b> ${form.view().state()}</button></li>
      @else
        <li class="quiet">No hazard is at work in them now. Expose them first.</li>
      @endfor
    </ul>
  </div>
@endif
