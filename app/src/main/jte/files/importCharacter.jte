@import peril.app.web.http.FormLabels
@import peril.app.imports.Preview
@import peril.text.Fault
@param Preview character
@param boolean ticked
@param java.util.List<peril.app.imports.Import.Hazards> hazards
<li>
  <label class="check">
    <input type="checkbox" name="only" value="${character.choice()}" checked="${ticked}" disabled="${character.isRefused()}" data-no-preview>
    <b>${character.choice()}</b>
    <span class="badge">${switch (character.action()) { case NEW -> "will be added"; case UPDATED -> "will be overwritten"; case UNCHANGED -> "unchanged"; case REFUSED -> "cannot be imported"; }}</span>
    <span class="quiet">${character.game()}</span>
  </label>
  @for(Fault fault : character.faults())<p class="${character.isRefused() ? "fault" : "caveat"}">${FormLabels.NONE.say(fault)}</p>@endfor
  <ul class="values">
    @for(Preview.Value value : character.values())
      @if(value.working().isEmpty())
        <li>${value.label()} @if(!value.before().isEmpty())${value.before()} → @endif<b>${value.after()}</b></li>
      @endif
    @endfor
  </ul>
  <dl class="workings">
    @for(Preview.Value value : character.values())
      @if(!value.working().isEmpty())
        <dt>${value.label()}</dt>
        <dd>@if(!value.before().isEmpty())${value.before()} → @endif<b>${value.after()}</b></dd>
        <dd>= ${value.working()}</dd>
      @endif
    @endfor
  </dl>
  @for(String remark : character.remarks())<p class="quiet">${remark}</p>@endfor
  @if(!character.uncounted().isEmpty())<p class="caveat">${character.uncounted()}</p>@endif
  @for(var its : hazards)
    @if(!its.ids().isEmpty())<p>Hazards, for Expose: <b>${String.join(", ", its.ids())}</b></p>@endif
    @for(String remark : its.remarks())<p class="quiet">${remark}</p>@endfor
  @endfor
</li>
