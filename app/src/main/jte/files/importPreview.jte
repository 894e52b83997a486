@import peril.app.web.http.FormLabels
@import peril.app.imports.Import
@import peril.app.imports.Preview
@import peril.text.Fault
@import peril.text.Message
@import peril.text.Refusal
@param ImportOffer offer
@param boolean waits
!{Import read = offer.read();}
<p class="lede">${!read.changesNothing() || read.characters().stream().anyMatch(Preview::clashes) ? "Nothing is changed until you press Import." : read.characters().stream().anyMatch(Preview::isRefused) ? "There is nothing here that can be imported." : "Every sheet is up to date, so nothing would change."}</p>
@if(waits)<p class="caveat">Time waits for a roll, and nobody can be imported until that is answered.</p>@endif
@for(Refusal why : offer.unread())<p class="caveat"><b>Left out:</b> @for(Fault fault : why.faults())${FormLabels.NONE.say(fault)} @endfor</p>@endfor
<input type="hidden" name="offered" value="${offer.size()}">
<input type="hidden" name="listed" value="${offer.listed()}">
@if(offer.hasHazards())
  <div class="field">
    <label for="import-take">Take</label>
    <select id="import-take" name="take" data-no-preview>
      <option value="both">the creatures and their hazards</option>
      <option value="hazards" selected="${offer.take().equals("hazards")}">only their hazards</option>
      <option value="creatures" selected="${offer.take().equals("creatures")}">only the creatures</option>
    </select>
  </div>
@endif
<ul class="import-preview">
  @for(Preview character : read.characters())
    @template.files.importCharacter(character = character, ticked = offer.ticked().contains(character.choice()), hazards = offer.hazardsOf(character))
  @endfor
</ul>
@for(Message remark : read.remarks())<p class="quiet">${FormLabels.NONE.say(remark)}</p>@endfor
