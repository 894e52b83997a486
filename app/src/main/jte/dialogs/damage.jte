@import peril.app.web.forms.Input
@param DamageForm view
@template.layout.dialogHead(title = view.heals() ? "Who is healed?" : "Who takes damage?")
<form method="post" action="do" novalidate>
  <input type="hidden" name="verb" value="${view.verb().name()}">
  <div class="body">
    @template.forms.people(people = view.people())
    <div class="fields wide">@for(Input input : view.inputs())@template.forms.input(input = input)@endfor</div>
  </div>
  @template.forms.confirm(label = view.heals() ? "Heal them" : "Damage them")
</form>
