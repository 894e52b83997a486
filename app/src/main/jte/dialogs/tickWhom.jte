<p class="quiet">Tick whom it hits, and their odds show here.</p>
