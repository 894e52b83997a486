@param boolean untilClear
@param String end
@param String timed = "When that time has passed"
<fieldset>
  <legend>Give the odds</legend>
  <label class="check"><input type="radio" name="until-clear" value="no" checked="${!untilClear}"> ${timed}</label>
  <label class="check"><input type="radio" name="until-clear" value="yes" checked="${untilClear}"> When ${end}</label>
</fieldset>
