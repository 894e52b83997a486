@import peril.app.web.http.FormLabels
@import peril.text.Fault
@import peril.app.views.cards.HazardCard
@param PasteDraft draft
@param ExposeOdds odds
@param boolean withCreatures
!{java.util.List<HazardCard> cards = draft.cards();}
@for(Fault fault : draft.faults())<p class="fault">${FormLabels.NONE.say(fault)}</p>@endfor
@if(!draft.creatures().isEmpty())
  <p><label class="check"><input type="checkbox" id="paste-creatures" name="${PasteDraft.CREATURES}" value="yes" checked="${withCreatures}" data-no-preview> Add ${String.join(", ", draft.creatures())} to the foes too</label></p>
  @for(String lost : draft.uncounted())<p class="quiet">${lost}</p>@endfor
@endif
@for(String remark : draft.pack().remarks())<p class="caveat">${remark}</p>@endfor
@if(!odds.rows().isEmpty())
  @template.layout.grid(caption = odds.caption(), rows = odds.rows())
@elseif(!odds.caption().isEmpty())
  <p class="fault">${odds.caption()}</p>
@endif
@if(draft.pack().ids().size() == 1)
  <p class="${draft.unplayed().isEmpty() ? "quiet" : "caveat"}">${draft.unplayed().isEmpty() ? "Every word of it is played." : "Not played, nor in the odds, but shown as a reminder —   " + String.join(" · ", draft.unplayed())}</p>
@endif
@if(draft.pack().ids().size() > 1)
  <p class="quiet several">${draft.pack().ids().size()} hazards were read${cards.size() < draft.pack().ids().size() ? ", and these are the first" : ""}. Once they are added, Expose lists them.</p>
@endif
@for(HazardCard card : cards)@template.hazards.card(card = card)@endfor
