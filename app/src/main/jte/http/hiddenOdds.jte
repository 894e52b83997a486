<p class="quiet">Odds are secrets, and secrets are hidden.</p>
