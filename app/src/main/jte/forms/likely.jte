@param java.util.List<String> choices
@param java.util.Map<String, String> titles = java.util.Map.of()
<%-- For a mouse or a finger. A keyboard types in the field beside it. --%>
<select class="likely" tabindex="-1" aria-label="Likely values">
  <option hidden></option>
  <option value="">(empty)</option>
  @for(String choice : choices)<option value="${titles.containsKey(choice) ? choice : null}">${titles.getOrDefault(choice, choice)}</option>@endfor
</select>
