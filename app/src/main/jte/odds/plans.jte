@param OddsPage page
@param PartyPlan party
!{Plans plans = Plans.of(page.form(), party.snapshot());}
<div class="compare">
  @if(party.road().isPresent())
    <div class="actions" role="group" aria-labelledby="ready-plans">
      <h2 id="ready-plans" class="label">Add a way to travel</h2>
      @for(var ready : Plans.onTheRoad(party.road().get()).entrySet())
        <button type="button" data-ready-plan="${ready.getValue()}" disabled="${!plans.takes(ready.getKey())}">${ready.getKey()}</button>
      @endfor
    </div>
  @endif
  <div class="plans" data-always-in-address>
    <div class="panel">
      @template.odds.inputs(inputs = page.inputs())
      @template.odds.horizon(untilClear = party.untilClear(), end = party.end(), timed = "When the longest plan ends")
      <div class="actions">
        <button class="primary">Compare</button>
        @if(plans.mayGrow())<button type="button" data-add-plan>Add a plan</button>@endif
      </div>
    </div>
    @for(Plans.Column column : plans.columns())
      <section class="panel plan" aria-label="${column.usualName()}">
        <div class="field">
          <input type="text" name="${Plans.NAME}" value="${column.typedName()}" placeholder="${column.usualName()}" aria-label="Name of ${column.usualName()}">
          @if(plans.mayShrink())<button type="button" class="small plain link" data-drop-plan>Drop this plan</button>@endif
        </div>
        @template.odds.plan(plan = column.plan(), typed = false)
      </section>
    @endfor
  </div>
  <div class="preview"></div>
</div>
