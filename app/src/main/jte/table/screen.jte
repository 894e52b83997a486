@import peril.app.views.GmView
@import peril.units.Clock
@param TableScreen screen
!{GmView view = screen.view(); var roster = screen.roster(); var group = roster.group();}
<div id="screen" data-group="${group.name()}">
  @if(screen.hidesSecrets() && roster.withObjects().isEmpty() && !group.isCrowd())
    <section id="nobody" class="welcome">
      <h2>Nobody is here.</h2>
      <p class="quiet">Show secrets to go to another group, or to begin.</p>
    </section>
  @elseif(group.world().creatures().isEmpty())
    @template.table.welcome(game = screen.game())
  @else
    <section id="clock" class="clock" aria-label="Clock">
      <p class="now" role="status"><span>Day ${Clock.day(view.now())}</span> ${Clock.time(view.now())}</p>
      <div class="actions">
        @for(int i = 0; i < screen.steps().size(); i++)
          <button form="act" name="line" value="${screen.steps().get(i).line()}" data-key="${i + 1}" disabled="${!view.waiting().isEmpty() || screen.isFighting()}" title="${screen.isFighting() ? "In a fight, time passes by turns. End the fight first." : null}">${screen.steps().get(i).label()} <kbd>${i + 1}</kbd></button>
        @endfor
      </div>
      <div class="actions">
        <button type="button" class="primary" data-open="ask?verb=expose" data-key="e" disabled="${!view.waiting().isEmpty()}">Expose <kbd>E</kbd></button>
        <button type="button" data-open="ask?verb=damage" data-key="d" disabled="${!view.waiting().isEmpty()}">Damage <kbd>D</kbd></button>
        <button type="button" data-open="ask?verb=light" data-key="l" disabled="${!view.waiting().isEmpty()}">Light <kbd>L</kbd></button>
        <button type="button" data-open="ask?verb=rest" data-key="${view.waiting().isEmpty() ? "r" : null}" disabled="${!view.waiting().isEmpty()}">Rest <kbd>R</kbd></button>
        <button type="button" data-open="commands" data-key="a">More <kbd>A</kbd></button>
      </div>
    </section>
    <div id="bars" class="bars">
      @if(screen.road().isPresent())@template.road.strip(strip = screen.road().get(), waiting = !view.waiting().isEmpty())@endif
      @template.journey.strip(group = group)
      @template.journey.turnBar(group = group, waiting = !view.waiting().isEmpty())
    </div>
    <section id="party" class="party scrolls" aria-label="Party">
      @template.layout.groupTabs(roster = roster)
      <div class="heads label ${group.isCrowd() ? "of-crowd" : ""}">
        <span aria-hidden="true">Who</span><span aria-hidden="true">Hit points</span><span></span>
        <span class="troubles-head"><span aria-hidden="true">Troubles</span><span><button type="button" class="plain small link" data-open="journey" data-key="j">Journey</button><button type="button" class="plain small link" data-open="ask?verb=add">Add a character</button></span></span>
        <span aria-hidden="true">@if(!screen.hidesSecrets())<span>${screen.riskHeading()}</span>@endif</span>
      </div>
      @if(group.isCrowd() || !group.group().away().isEmpty())@template.journey.crowd(roster = roster)@endif
      @template.layout.pager(roster = roster)
      @for(PartyRow person : screen.people())@template.table.row(person = person)@endfor
    </section>
    <div id="side" class="side">
      @if(!view.waiting().isEmpty())
        @template.table.waitingRolls(view = view, group = group)
      @elseif(view.stop() != null && (view.stop().left() > 0 || !screen.stopReasons().isEmpty()))
        <section id="stop" class="panel prompt stop" aria-label="Time has stopped">
          <div>
            <h2 class="label">Time has stopped</h2>
            @for(String reason : screen.stopReasons())<p>${reason}</p>@endfor
          </div>
          @if(view.stop().left() > 0)
            <button class="primary" form="act" name="line" value="continue" data-key="c" disabled="${screen.isFighting()}" title="${screen.isFighting() ? "In a fight, time passes by turns. End the fight first." : null}">Continue @if(!screen.hidesSecrets())<span>${view.stop().toArrival() ? "to arrival" : TableScreen.brief(view.stop().left())}</span>@endif <kbd>C</kbd></button>
          @endif
        </section>
      @endif
      @if(screen.report().isPresent())@template.road.report(report = screen.report().get())@endif
      @if(screen.news().isPresent())@template.table.turnNews(news = screen.news().get())@endif
      @if(!screen.hidesSecrets())
        <section id="due" class="panel due-next" aria-label="Due next">
          <header>
            <h2 class="label">Due next</h2>
            @if(view.due().size() > screen.soonest().size())<button type="button" class="plain small link" data-open="due">${group.isCrowd() ? "Next" : "All"} ${view.due().size()}</button>@endif
          </header>
          @template.table.due(due = screen.soonest())
        </section>
      @endif
      @if(!view.lights().isEmpty() || !screen.spareLights().isEmpty())@template.table.lights(view = view, spare = screen.spareLights(), hidesSecrets = screen.hidesSecrets())@endif
      <section id="recent" class="panel log" aria-label="Log">
        <header><h2 class="label">Log</h2><a href="log">The whole log</a></header>
        <div class="scrolls" tabindex="0" role="group" aria-label="Latest lines">
          @if(screen.hidesSecrets())
            @template.log.told(lines = screen.told())
          @else
            @template.log.entryList(entries = screen.log(), abridged = true)
          @endif
        </div>
      </section>
    </div>
  @endif
</div>
