@param OddsPage.Form form
@param String hint
<div class="field">
  <label for="what-if">What if</label>
  <textarea id="what-if" name="lines" rows="6" spellcheck="false" placeholder="rest all bed&#10;advance 7d" aria-describedby="what-if-hint">${form.lines()}</textarea>
  <small id="what-if-hint">${hint}</small>
  <label class="check"><input type="checkbox" name="until-clear" value="yes" checked="${form.untilClear()}"> Then follow everyone until clear</label>
</div>
