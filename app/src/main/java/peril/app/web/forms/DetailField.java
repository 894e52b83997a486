package peril.app.web.forms;

import java.util.Optional;
import java.util.stream.Stream;
import peril.app.web.http.FormData;
import peril.effect.ConditionParser;
import peril.pack.Catalog;
import peril.script.syntax.Usage;
import peril.text.Message;

/** The field that follows an argument in games that have one: a type after damage, and a value after a condition. */
public final class DetailField {
    private DetailField() {}

    /** Its text is joined to the argument's. */
    public static Optional<Input> after(Usage verb, String blank, Catalog catalog) {
        if (verb.name().equals("damage")
                && blank.equals("DICE")
                && !catalog.damageTypes().isEmpty()) {
            return Optional.of(Input.select(
                            "TYPE",
                            "Type",
                            Stream.concat(Stream.of(""), catalog.damageTypes().stream())
                                    .toList())
                    .otherwise("none"));
        }
        if (blank.equals("CONDITION") && catalog.conditions().stream().anyMatch(condition -> condition.value() > 0)) {
            return Optional.of(Input.number("LEVEL", "Value").otherwise("1").hinting("For a condition that has one."));
        }
        return Optional.empty();
    }

    /**
     * Reads the field. A value is checked here, since a command would take a bad one as part of the name. 0 removes
     * the condition.
     */
    static String read(Input field, FormData form) {
        return field.control() == Input.Control.NUMBER
                ? form.read(
                        field.name(),
                        typed -> Integer.toString(
                                typed.equals("0") ? 0 : ConditionParser.VALUES.read(typed, Message.of(field.label()))))
                : form.get(field.name());
    }
}
