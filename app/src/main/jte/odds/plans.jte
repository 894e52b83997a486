@param OddsPage page
@param PartyPlan party
!{Plans plans = Plans.of(page.form(), party.snapshot());}
<div class="compare">
  <div class="plans" data-always-in-address>
    <div class="panel">
      @template.odds.inputs(inputs = page.inputs())
      @template.odds.horizon(untilClear = party.untilClear(), timed = "When the longest plan ends")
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
