@param peril.app.views.PlayerView.Roll roll
@if(roll.twoDice().isEmpty())
  <p>Roll <b>${roll.dice()}</b>@if(roll.modifier().isEmpty()) and give ${roll.dice().equals("1d" + roll.most()) ? "the bare face" : "the total"}.@else and give the bare face. Peril adds your ${roll.modifier()}.@endif</p>
@else
  <p><b>${peril.text.English.capital(roll.twoDice())}.</b> Peril adds your ${roll.modifier()}.</p>
@endif
@if(!roll.counted().isEmpty())<p>That counts your ${roll.counted()} already.</p>@endif
@if(roll.most() - roll.least() < 20)
  <div class="faces">@for(int face : roll.totals())<button name="shown" value="${face}">${face}</button>@endfor</div>
@else
  <div class="total"><input type="text" inputmode="numeric" autocomplete="off" name="shown" aria-label="The total"><button>Send</button></div>
@endif
