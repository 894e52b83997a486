@import peril.world.Order
@import peril.app.web.forms.Input
@import peril.app.web.http.Html
@import peril.app.web.layout.ShownGroup
@param OrderForm view
!{ShownGroup group = view.group(); var usual = UsualOrders.of(group);}
@template.layout.dialogHead(title = "Standing orders")
<form method="post" action="order" data-stays novalidate>
  <input type="hidden" name="group" value="${group.name()}">
  <div class="body">
    <ol class="orders" aria-label="Orders given">
      @for(Order order : view.orders())
        <li>
          <span><span class="quiet">${order.number()}.</span> ${view.say(order)}</span>
          <span class="actions">
            @if(view.isSharedWithOthers(order))<button class="small" form="act" name="line" value="cancel ${order.number()} --group ${group.word()}" data-stays>Not for ${group.title()}<span class="unseen">: order ${order.number()}</span></button>@endif
            <button class="small" form="act" name="line" value="cancel ${order.number()}" data-stays>Cancel<span class="unseen"> order ${order.number()}</span></button>
          </span>
        </li>
      @else
        <li class="quiet">None yet. An order is carried out whenever its test becomes true. Players see only what it does.</li>
      @endfor
    </ol>
    @if(!usual.isEmpty())
      <section>
        <h3 class="label">The usual ones</h3>
        <ul class="choices usual">
          @for(var each : usual)<li><button form="act" formaction="${Html.link("usual-order", "group", group.name())}" name="line" value="${each.line(group)}" data-stays>${view.say(each)}</button></li>@endfor
        </ul>
      </section>
    @endif
    <hr>
    <div class="sentence">
      <p aria-hidden="true">When</p>
      @template.forms.input(input = view.whom())
      @for(Input input : view.test())@template.journey.clause(input = input)@endfor
    </div>
    <div class="sentence">
      <p aria-hidden="true">then</p>
      @for(Input input : view.command())@template.journey.clause(input = input)@endfor
      <label class="check"><input type="checkbox" name="once" value="yes" checked="${view.sent().has("once")}"> only once for each</label>
    </div>
  </div>
  @template.forms.confirm(label = "Give the order")
</form>
