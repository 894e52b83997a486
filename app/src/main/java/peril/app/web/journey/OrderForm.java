package peril.app.web.journey;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import peril.app.web.forms.Input;
import peril.app.web.forms.VerbForm;
import peril.app.web.http.FormData;
import peril.app.web.layout.ShownGroup;
import peril.script.syntax.Words;
import peril.text.English;
import peril.text.Refusal;
import peril.world.Order;
import peril.world.Trigger;

/** A standing order as a sentence of choices. {@code sent} is what has been chosen so far. */
record OrderForm(ShownGroup group, FormData sent) {
    private static final String WHOM = "whom";
    private static final String TEST = "test";
    private static final String COMMAND = "command";

    List<Order> orders() {
        return group.world().journey().orders();
    }

    /** "When anyone in the party is dying: use stimpak". */
    String say(Order order) {
        String who = order.cover().say(group.world());
        boolean several = order.cover().all() || !order.cover().groups().isEmpty();
        String whom =
                who.equals(group.name()) ? group.title() : order.cover().all() ? "any group" : who.replace(",", " or ");
        String test = Phrase.say(order.test().text(), Phrase.tests(group));
        String when = order.test() instanceof Trigger.AtTime
                ? "For " + whom + ", " + test
                : "When " + (several && order.test() instanceof Trigger.OfCharacter ? "anyone in " : "") + whom + " "
                        + test;
        return when + ": " + Phrase.say(order.line(), Phrase.commands(group)) + (order.once() ? " (only once)" : "");
    }

    String say(UsualOrders.Usual usual) {
        return "When " + (usual.ofStore() ? "" : "anyone in ") + group.title() + " "
                + Phrase.say(usual.test(), Phrase.tests(group)) + ": "
                + Phrase.say(usual.command(), Phrase.commands(group));
    }

    /** Whether it covers this group and another, as an inherited one does. */
    boolean isSharedWithOthers(Order order) {
        return order.cover().groups().size() > 1 && order.cover().groups().contains(group.name());
    }

    Input whom() {
        Map<String, String> choices = new LinkedHashMap<>();
        choices.put(group.everyone(), "anyone in " + group.title());
        if (ShownGroup.all(group.world()).size() > 1) {
            choices.put("all", "anyone in any group");
        }
        if (!group.isCrowd()) {
            group.living().forEach(member -> choices.putIfAbsent(member.name(), member.name()));
        }
        return select(WHOM, "When", choices);
    }

    List<Input> test() {
        return inputs(TEST, "Test", Phrase.tests(group));
    }

    List<Input> command() {
        return inputs(COMMAND, "Then", Phrase.commands(group));
    }

    private Input select(String name, String label, Map<String, String> titles) {
        return Input.select(name, label, List.copyOf(titles.keySet()))
                .titled(titles)
                .keeping(sent);
    }

    /** The choice, and the field for its detail if it takes one. */
    private List<Input> inputs(String name, String label, List<Phrase> phrases) {
        Map<String, String> titles = new LinkedHashMap<>();
        phrases.forEach(phrase -> titles.putIfAbsent(phrase.words(), phrase.title()));
        Phrase chosen = chosen(name, phrases);
        Input choice = select(name, label, titles);
        return chosen.likely().isEmpty()
                ? List.of(choice)
                : List.of(
                        choice,
                        Input.text(detail(chosen), English.capital(chosen.title()), chosen.likely())
                                .with(chosen.likely().get(0))
                                .keeping(sent));
    }

    /**
     * The name of a phrase's own detail field. If phrases shared one, a time could be left in it and read as hit
     * points.
     */
    private static String detail(Phrase phrase) {
        return "detail-" + phrase.title().replace(' ', '-');
    }

    private Phrase chosen(String name, List<Phrase> phrases) {
        return phrases.stream()
                .filter(phrase -> !sent.has(name) || phrase.words().equals(sent.get(name)))
                .findFirst()
                .orElseThrow(() -> new Refusal("That is no longer on offer.", "Choose another.").about(name));
    }

    String line() {
        return "when " + (sent.has("once") ? "--once " : "") + Words.quote(sent.get(WHOM)) + " "
                + words(chosen(TEST, Phrase.tests(group))) + " then " + words(chosen(COMMAND, Phrase.commands(group)));
    }

    /** The field that fills in this argument of {@code when}: the box that goes with a choice, if it has one. */
    String field(String argument) {
        return switch (argument) {
            case "WHO" -> WHOM;
            case "TEST" -> field(TEST, Phrase.tests(group));
            case "COMMAND" -> field(COMMAND, Phrase.commands(group));
            default -> argument;
        };
    }

    private String field(String name, List<Phrase> phrases) {
        Phrase chosen = chosen(name, phrases);
        return chosen.likely().isEmpty() ? name : detail(chosen);
    }

    private String words(Phrase phrase) {
        if (!phrase.likely().isEmpty() && !sent.has(detail(phrase))) {
            throw VerbForm.needed(detail(phrase), "This");
        }
        return phrase.filled(VerbForm.value(sent, detail(phrase)));
    }
}
