@param String label
<footer>
  <p class="refusal" role="alert"></p>
  <button class="primary">${label}</button>
</footer>
