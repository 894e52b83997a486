@param People people
@param String legend = "Who"
<fieldset class="people">
  <legend>${legend}</legend>
  @for(People.Box box : people.boxes())
    <label class="check"><input type="checkbox" name="who" value="${box.value()}" checked="${box.ticked()}"> ${box.label()}</label>
  @endfor
  @if(people.takesNames())<input type="text" name="who" aria-label="Others, by name" placeholder="Others, by name" autocomplete="off">@endif
</fieldset>
