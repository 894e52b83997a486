package peril.app.web.http;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import peril.text.Fault;
import peril.text.Mend;
import peril.text.Message;
import peril.text.UserText;

/**
 * What a form calls its fields, by their names, and so how it words a refusal. The browser sends them with the form,
 * so a refusal can speak only of what the GM sees.
 */
public record FormLabels(Map<String, String> labels) {
    /** For words that stand in no form. */
    public static final FormLabels NONE = new FormLabels(Map.of());

    private static final String PREFIX = "label:";

    /** If no label came, each field that was sent goes by its name. */
    static FormLabels of(FormData form) {
        Map<String, String> sent = new HashMap<>();
        Map<String, String> plain = new HashMap<>();
        for (String name : form.fields().keySet()) {
            if (name.startsWith(PREFIX)) {
                sent.put(name.substring(PREFIX.length()), UserText.printable(form.get(name)));
            } else {
                plain.put(name, plain(name));
            }
        }
        return new FormLabels(sent.isEmpty() ? plain : sent);
    }

    /** The field that fills in an argument or an option. It may be named in lower case, with or without dashes. */
    Optional<String> field(String argument) {
        return argument.isEmpty()
                ? Optional.empty()
                : Stream.of(argument, bare(argument), "--" + bare(argument))
                        .filter(labels::containsKey)
                        .findFirst();
    }

    /** The field that a fault is about, or else the first that its cause names. */
    Optional<String> field(Fault fault) {
        return Stream.concat(
                        Stream.of(fault.argument()),
                        fault.cause().names().stream().map(Message.Name::typed))
                .flatMap(name -> field(name).stream())
                .findFirst();
    }

    /** With only the advice that can be followed here. Its commands are left for buttons. */
    public String say(Fault fault) {
        if (fault.place().filter(place -> place.line() > 0).isPresent()) {
            // The user wrote that line, so its own options and keys are the words for it.
            return fault.withoutCommands().toString();
        }
        Stream<Message> advice = fault.mends().stream()
                .flatMap(mend -> mend instanceof Mend.Advice each ? Stream.of(each.message()) : Stream.empty())
                .filter(message -> message.names().stream()
                        .allMatch(name -> field(name.typed()).isPresent()));
        return fault.places().stream().map(place -> place + ": ").collect(Collectors.joining())
                + Stream.concat(Stream.of(fault.cause()), advice)
                        .map(this::say)
                        .filter(sentence -> !sentence.isEmpty())
                        .collect(Collectors.joining(" "));
    }

    public String say(Message message) {
        return message.inForm(this::say);
    }

    private String say(Message.Name name) {
        String label = field(name.typed()).map(labels::get).orElseGet(() -> plain(name.typed()));
        return name.value().isEmpty() ? label : name.value() + " under " + label;
    }

    private static String plain(String name) {
        return Html.label(bare(name));
    }

    private static String bare(String name) {
        return (name.startsWith("--") ? name.substring(2) : name).toLowerCase(Locale.ROOT);
    }
}
