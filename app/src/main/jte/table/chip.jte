@import peril.dice.Secrecy
@param PartyRow.Chip chip
!{var gauge = chip.hazard().gauge();}
@if(chip.hazard().secrecy() != Secrecy.NAMED)<span class="badge">${chip.hazard().secrecy() == Secrecy.HIDDEN ? "Hidden" : "Unnamed"}</span>@endif
<b>${chip.name()}</b>
<span>
  @if(gauge != null && gauge.of() > 0)
    @if(gauge.of() <= 10)
      <span class="label">${gauge.label()}${chip.hazard().stage() > 0 ? " " + chip.hazard().stage() : ""}</span>
      @template.layout.pips(filled = gauge.filled(), of = gauge.of())
    @else
      ${gauge.label()} ${gauge.filled()} of ${gauge.of()}
    @endif
  @endif
  <span class="quiet ${chip.isLong() ? "below" : ""}">${chip.hazard().state()}@if(!chip.left().isEmpty()) <span class="left">${chip.left()}</span>@endif</span>
  @if(!chip.countdown().isEmpty())<span class="countdown">${chip.countdown()}</span>@endif
</span>
