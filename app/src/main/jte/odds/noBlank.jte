<p class="quiet">Say what is to vary. Under <b>Commands</b>, write its name in braces where its value goes, and give its values above.</p>
<ul class="quiet">
  <li>Who should have the last dose? Write <code>use {who} stimpak</code>, and vary <code>who</code> over their names.</li>
  <li>How much water? Write <code>give party water --count {water}</code>, and vary <code>water=0..60</code>.</li>
  <li>How long can they go on? Write <code>advance {for}</code>, and vary <code>for</code>.</li>
</ul>
