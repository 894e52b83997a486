@param peril.app.views.PlayerView.Roll roll
@param java.util.List<peril.app.campaign.PlayerRequest.Shown> given
<form data-roll data-title="${roll.label()}" novalidate>
  @for(var each : given)<input type="hidden" name="dice" value="${each.dice()}"><input type="hidden" name="shown" value="${each.typed()}">@endfor
  <input type="hidden" name="dice" value="${roll.dice()}">
  @template.player.keypad(roll = roll)
  <p class="refusal" role="alert"></p>
</form>
