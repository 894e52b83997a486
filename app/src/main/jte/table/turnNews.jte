@param TurnNews news
!{var acting = news.acting();}
<section id="turn-news" class="panel turn-news" aria-label="This turn" aria-live="polite" tabindex="0">
  @if(!news.ended().isEmpty() || acting == null)
    <h2 class="label">As the ${acting == null ? "turn ends" : "last turn ended"}</h2>
    @template.table.turnLines(lines = news.ended())
  @endif
  @if(acting == null)
    <p class="quiet">The next has not begun.</p>
  @else
    <h2 class="label">As ${acting.name()}'s turn starts</h2>
    @template.table.turnLines(lines = news.started())
    <p class="quiet">${acting.name()} now has ${TurnNews.standing(acting)}.</p>
  @endif
</section>
