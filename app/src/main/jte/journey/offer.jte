@import peril.app.views.cards.KitView
@param UseForm.Offer offer
@param String mark
<p><b>${peril.text.English.capital(offer.item().name())}</b>@if(!mark.isEmpty()) <small class="quiet">${mark}</small>@endif (${offer.left().isEmpty() ? "not counted" : offer.left()}) <span class="quiet">${KitView.of(offer.item()).text()}</span></p>
