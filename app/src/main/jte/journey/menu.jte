@import peril.app.web.layout.ShownGroup
@param ShownGroup view
@template.layout.dialogHead(title = "The journey of " + view.title())
<div class="body">
  <ul class="tasks">
    @if(!view.hidesSecrets())<li><button type="button" data-open="ask?verb=route"><b>Route</b> Lay out the way, and march it a day at a time.</button></li>@endif
    <li><button type="button" data-open="stores"><b>Stores</b> Count, ration and hand over food, water and medicine.</button></li>
    <li><button type="button" data-open="ask?verb=use"><b>Use an item</b> Give someone medicine, or anything else in store.</button></li>
    <li><button type="button" data-open="ask?verb=weather"><b>Weather</b> Let cold and heat come by themselves.</button></li>
    <li><button type="button" data-open="ask?verb=shelter"><b>Camp</b> Take shelter, now or every night.</button></li>
    <li><button type="button" data-open="ask?verb=aid"><b>First aid</b> Have someone help the dying.</button></li>
    @if(!view.hidesSecrets())<li><button type="button" data-open="ask?verb=orders"><b>Standing orders</b> What they do without being told.</button></li>@endif
    <li><button type="button" data-open="ask?verb=turns"><b>Start a fight</b> Play each round in turns.</button></li>
    <li><button type="button" data-open="ask?verb=move"><b>Split up or join</b> Move people to another group.</button></li>
    <li><button type="button" data-open="ask?verb=add&amp;several=yes"><b>Add a group</b> A band of foes, or a town.</button></li>
    @if(!view.hidesSecrets())<li><button type="button" data-open="ask?verb=mingle"><b>Mingling</b> Let a disease spread by itself.</button></li>@endif
  </ul>
</div>
