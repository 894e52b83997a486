@import peril.app.web.forms.Input
@import peril.app.web.forms.VerbForm
@import peril.script.syntax.Words
@param TreatForm view
@template.layout.dialogHead(title = "Who is in a healer's care?")
<form method="post" action="do" novalidate>
  <input type="hidden" name="verb" value="treat">
  <div class="body">
    <p class="quiet">The healer makes a ${view.rule().skill().label()} check to help with the patient's saves, until the care is stopped.</p>
    @template.forms.people(people = view.people(), legend = "Patients")
    <div class="fields wide">
      <div data-redraw="ask?verb=treat">@template.forms.input(input = view.healer())</div>
      @for(Input input : view.stranger())
        <input type="hidden" name="${VerbForm.REQUIRED}" value="${input.name().substring(2)}">
        @template.forms.input(input = input)
      @endfor
    </div>
  </div>
  @if(!view.inCare().isEmpty())
    <ul class="body orders" aria-label="In care now">
      @for(var care : view.inCare().entrySet())
        <li>
          <span><b>${care.getKey()}</b> is in the care of ${care.getValue()}.</span>
          <button class="small" form="act" name="line" value="treat ${Words.quote(care.getKey())} --stop">Stop<span class="unseen"> the care of ${care.getKey()}</span></button>
        </li>
      @endfor
    </ul>
  @endif
  @template.forms.confirm(label = "Begin the care")
</form>
