@import peril.app.web.http.Html
@param PartyPlan plan
@param boolean typed
!{String id = "plan-" + plan.fields().index();}
@template.odds.steps(plan = plan)
<div class="actions">
  <button type="button" data-open="ask?verb=expose">Add an exposure</button>
  <button type="button" data-open="odds-step">Add a step</button>
  @for(var road : plan.road().stream().toList())<button type="button" data-open="${Html.link("ask", "verb", "march", "group", road.group())}">How they march</button>@endfor
</div>
@template.forms.input(input = plan.time(), scope = id)
<details open="${typed}">
  <summary>Type commands instead</summary>
  <div class="field">
    <label for="${id}-commands">Commands</label>
    <textarea id="${id}-commands" name="${plan.fields().lines()}" rows="4" spellcheck="false" data-reshapes="odds-steps" placeholder="rest all bed&#10;advance 7d" aria-describedby="${id}-hint">${plan.lines()}</textarea>
    <small id="${id}-hint">One to a line.@if(typed) Where a varied value goes, write its name in braces: use {who} stimpak@endif</small>
  </div>
</details>
