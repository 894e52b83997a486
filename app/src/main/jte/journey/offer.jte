@import peril.app.views.cards.KitView
@param UseForm.Offer offer
<p><b>${peril.text.English.capital(offer.item().name())}</b> (${offer.left().isEmpty() ? "not counted" : offer.left()}) <span class="quiet">${KitView.of(offer.item()).text()}</span></p>
