@import peril.app.web.layout.GmPage
@import peril.text.UserText
@param GmPage.Frame frame
@param OddsPage content
@template.layout.page(frame = frame, content = @`
  <form class="sheet" method="post" data-preview="odds" data-eager data-in-address data-follows="${content.about() == Subject.Scope.PARTY ? "history" : null}" autocomplete="off" novalidate>
    <input type="hidden" name="ask" value="${content.question().id()}">
    <input type="hidden" name="about" value="${UserText.word(content.about())}">
    <header>
      <h1>Odds</h1>
      <nav class="tabs" aria-label="Questions">
        @for(OddsQuestion question : content.tabs())
          <a href="odds?ask=${question.id()}" data-keeps-address aria-current="${question == content.question() ? "page" : null}">${question.title()}</a>
        @endfor
      </nav>
      @template.layout.working()
    </header>
    @if(content.subject() instanceof PartyPlan && content.question().takesSteps())<script type="module" src="/assets/plan.js"></script>@endif
    @if(content.question() instanceof CompareQuestion && content.subject() instanceof PartyPlan party)
      @template.odds.plans(page = content, party = party)
    @else
      <div class="workspace">
        <div class="panel">
          @if(!content.inputs().isEmpty())
            @template.odds.inputs(inputs = content.inputs())
          @endif
          @if(content.question().subjects().size() > 1)
            <nav class="tabs" aria-label="What it is about">
              @for(Subject.Scope kind : content.question().subjects())
                <a href="odds?about=${UserText.word(kind)}" data-keeps-address aria-current="${kind == content.about() ? "true" : null}">For ${kind.title.toLowerCase(java.util.Locale.ROOT)}</a>
              @endfor
            </nav>
          @endif
          @if(content.subject() instanceof OneHazard hazard)
            @template.odds.oneHazard(hazard = hazard)
          @elseif(content.subject() instanceof PartyPlan plan && content.question().takesSteps())
            @template.odds.partyPlan(plan = plan, varied = !content.inputs().isEmpty())
          @endif
          <button class="primary">Work out the odds</button>
        </div>
        <div class="preview"></div>
      </div>
    @endif
  </form>
`)
