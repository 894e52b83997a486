@import peril.app.web.commands.Example
@import peril.creature.GameSystem
@import peril.games.Games
@param GameSystem game
<section id="welcome" class="welcome">
  <h2>Nobody is in peril yet.</h2>
  <p class="quiet">Peril keeps the clocks, rolls the dice and knows the odds. Everything is saved as it happens, and can be undone.</p>
  <div class="actions games" role="group" aria-labelledby="which-game">
    <h3 id="which-game">Which game do you play?</h3>
    @for(GameSystem each : Games.played())
      <button form="act" name="line" value="rule system ${each.id()}" aria-pressed="${Boolean.toString(each.equals(game))}">${each.title()}</button>
    @endfor
  </div>
  <ul>
    <li class="panel">
      <h3>Add a party</h3>
      <p class="quiet">A name and hit points are enough to begin. The rest of a sheet can follow.</p>
      <button type="button" class="primary" data-open="ask?verb=add">Add a character</button>
    </li>
    <li class="panel">
      <h3>Import one</h3>
      <p class="quiet">Drop your players' files here: Foundry, D&amp;D Beyond, Pathbuilder, Hero Lab, PCGen or a spreadsheet.</p>
      <button type="button" data-open="ask?verb=import" data-opens-on-drop>Import a file</button>
    </li>
    @for(Example example : Example.of(game).stream().toList())
      <li class="panel">
        <h3>Look around first</h3>
        <p class="quiet">${example.description()} One undo takes them away again.</p>
        <button form="act" formaction="example">Load the example</button>
      </li>
    @endfor
    @for(Example example : Example.journey(game).stream().toList())
      <li class="panel">
        <h3>Take a journey</h3>
        <p class="quiet">${example.description()} Press March a day, and see who gets there.</p>
        <button form="act" formaction="example" name="journey" value="yes">Load the journey</button>
      </li>
    @endfor
  </ul>
</section>
