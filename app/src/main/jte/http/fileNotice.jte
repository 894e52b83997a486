@param String notice
<p id="file-notice" class="refusal" role="alert">${notice}</p>
