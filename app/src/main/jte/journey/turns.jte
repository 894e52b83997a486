@import peril.hazard.Creature
@import peril.app.web.forms.Input
@import peril.app.web.layout.ShownGroup
@param ShownGroup view
@template.layout.dialogHead(title = "Who goes first?")
<form method="post" action="do" novalidate>
  <input type="hidden" name="verb" value="turns">
  <div class="body">
    @if(view.world().journey().turns() != null)
      <p class="actions">A fight is under way. <button form="act" name="line" value="turn">Next turn</button> <button type="button" data-open="latecomer" data-focus="[name=pressed], [name=NAME]">Latecomer</button> <button form="act" name="line" value="turns --stop">End the fight</button></p>
    @endif
    <p class="quiet">Press the names in the order of their turns. Anyone left out can join later. <button type="button" class="plain small link" data-open="ask?verb=add&several=yes&foes=yes" data-returns>Add their foes first</button></p>
    @for(ShownGroup group : ShownGroup.all(view.world()))
      <section class="verbs">
        <h3 class="label">${group.name()}</h3>
        <ul class="choices settings">
          @for(Creature who : group.offered(group.living()))
            <li><button type="button" data-lists="who" value="${who.name()}" aria-pressed="false" autofocus>${who.name()}</button></li>
          @endfor
        </ul>
      </section>
    @endfor
    <div class="fields single">@template.forms.input(input = Input.text("who", "The order", java.util.List.of()))</div>
  </div>
  @template.forms.confirm(label = "Start the fight")
</form>
