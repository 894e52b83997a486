@param boolean players
<ul class="house-rules">
  <li id="keeper" class="panel">
    <div><h3 id="keeper-title">Who keeps hit points</h3><p class="quiet">If players do, each phone can damage and heal its own character, and use what they carry. The log says who did it.</p></div>
    <div class="actions" role="group" aria-labelledby="keeper-title">
      <button class="small" form="act" formaction="hit-points" name="keeper" value="gm" aria-pressed="${Boolean.toString(!players)}">Only the GM</button>
      <button class="small" form="act" formaction="hit-points" name="keeper" value="players" aria-pressed="${Boolean.toString(players)}">Players too</button>
    </div>
  </li>
</ul>
