@param Subject.Heading heading
@param peril.odds.result.Caveats caveats
<header class="question">
  <h2>${heading.title()}</h2>
  <ul>@for(String detail : heading.details())<li>${detail}</li>@endfor</ul>
  <ul class="rules">@for(var figure : heading.figures())<li><b>${figure.label()}</b> ${figure.value()}</li>@endfor</ul>
  @template.odds.caveats(caveats = caveats)
</header>
