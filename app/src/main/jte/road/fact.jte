@param RoadStrip.Fact fact
@param String opens
<button type="button" class="plain fact ${fact.mood()}" data-open="${opens}" title="${fact.detail().isEmpty() ? null : fact.detail()}"><small>${fact.label()}</small> <b>${fact.figure()}</b></button>
