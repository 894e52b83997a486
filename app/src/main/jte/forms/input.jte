@param Input input
@param String scope = "ask"
!{String id = scope + "-" + input.name();}
!{String hint = input.hint().isEmpty() ? null : id + "-hint";}
<div class="${input.label().length() > 17 ? "field long" : "field"}" id="${id}-field">
  @if(input.control() == Input.Control.CHECK)
    <label class="check"><input type="checkbox" name="${input.name()}" value="yes" checked="${!input.value().isEmpty()}" aria-describedby="${hint}"> ${input.label()}</label>
  @else
    <label for="${id}">${input.label()}</label>
    @if(input.control() == Input.Control.SELECT)
      <select id="${id}" name="${input.name()}" aria-describedby="${hint}">
        @for(String choice : input.choices())
          <option value="${choice}" selected="${choice.equalsIgnoreCase(input.value())}">${choice.isEmpty() ? input.placeholder().isEmpty() ? "—" : input.placeholder() : input.titles().getOrDefault(choice, choice)}</option>
        @endfor
      </select>
    @else
      <span class="typed">
        <input id="${id}" type="text" name="${input.name()}" value="${input.value()}" placeholder="${input.placeholder()}" autocomplete="off" autocapitalize="off" aria-describedby="${hint}">
        @if(!input.choices().isEmpty())@template.forms.likely(choices = input.choices(), titles = input.titles())@endif
      </span>
    @endif
  @endif
  @if(hint != null)<small id="${hint}">${input.hint()}</small>@endif
</div>
