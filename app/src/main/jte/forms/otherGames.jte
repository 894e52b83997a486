@import peril.app.web.http.Html
@param String verb
@param String things
@param java.util.List<String> who
!{String people = who.stream().map(name -> Html.link("", "who", name).replace('?', '&')).collect(java.util.stream.Collectors.joining());}
<p><button type="button" class="plain small link" data-open="${Html.link("ask", "verb", verb, "system", "all") + people}">Other games' ${things}</button></p>
