@param PartyPlan plan
@param boolean varied
<fieldset class="plan">
  <legend>What if</legend>
  <small>It is played from the campaign as it stands. Nothing is changed.</small>
  @template.odds.plan(plan = plan, typed = varied)
</fieldset>
@template.odds.horizon(untilClear = plan.untilClear(), end = plan.end())
