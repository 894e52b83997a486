@import peril.app.web.forms.Input
@import peril.app.web.forms.RestLines
@import peril.creature.Rest
@import peril.script.syntax.Words
@import peril.text.UserText
@import peril.units.Clock
@param RestForm view
!{boolean underWay = view.isUnderWay(); var dice = view.dice();}
@template.layout.dialogHead(title = "Who rests?")
<form method="post" action="rest" novalidate>
  <%-- Enter in a field presses a form's first button, which would be the wrong rest. --%>
  <button hidden disabled></button>
  @if(underWay)
    <ul class="body orders" aria-label="Resting now">
      @for(var each : view.group().offered(view.resting()))
        <li>
          <span><b>${each.name()}</b>: ${view.view(each).resting()}.</span>
          <button class="small" form="act" name="line" value="rest ${Words.quote(each.name())} --stop">Give up<span class="unseen"> the rest of ${each.name()}</span></button>
        </li>
      @endfor
      <li><button class="primary" form="act" name="line" value="${view.finish()}" autofocus>Rest on until ${Clock.time(view.end())}</button></li>
    </ul>
  @endif
  <div class="body">
    @template.forms.people(people = view.people())
    @for(Rest rest : view.rests())
      <section class="rest" aria-label="${rest.title()}">
        <button class="${underWay ? null : "primary"}" name="${RestLines.PRESSED}" value="${UserText.word(rest.kind())}" autofocus="${!underWay && rest.equals(view.rests().get(0))}"><b>${rest.title()}</b> <small>${view.takes(rest)}</small></button>
        <div class="fields">
          @if(rest.kind() == Rest.Kind.LONG)
            @template.forms.input(input = view.length(rest))
          @else
            @for(Input input : dice)@template.forms.input(input = input)@endfor
            @if(!dice.isEmpty())<p><button class="small" name="${RestLines.PRESSED}" value="${RestLines.SPEND}" title="For a rest that they have had already">Spend Hit Dice now</button></p>@endif
          @endif
        </div>
      </section>
    @endfor
    <label class="check"><input type="checkbox" name="${RestLines.NO_TIME}" value="yes"> Only begin it, and pass no time</label>
    @if(view.isFighting())<p class="quiet">Passing the time ends the fight.</p>@endif
    <hr>
    <p class="actions">
      <span class="label">From now on</span>
      <button class="small" name="${RestLines.PRESSED}" value="nightly">Rest each night</button>
      <button class="small" name="${RestLines.PRESSED}" value="bed">Keep to bed</button>
      <button class="small" name="${RestLines.PRESSED}" value="none">Go without rest</button>
    </p>
    <p class="refusal" role="alert"></p>
  </div>
</form>
