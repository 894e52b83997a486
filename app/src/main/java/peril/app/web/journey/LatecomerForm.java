package peril.app.web.journey;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import peril.app.imports.Import;
import peril.app.web.forms.Input;
import peril.app.web.http.FormData;
import peril.app.web.layout.ShownGroup;
import peril.creature.HarmRules;
import peril.games.Games;
import peril.group.Turns;
import peril.hazard.Creature;
import peril.script.syntax.Words;
import peril.text.Refusal;
import peril.world.World;

/** The dialog that brings someone into a fight: one who is standing by, or one who is new to the campaign. */
record LatecomerForm(World world, Turns turns) {
    private static final int MOST_PLACES = 24;

    static LatecomerForm of(ShownGroup shown) {
        Turns turns = shown.world().journey().turns();
        if (turns == null) {
            throw new Refusal("The fight is over.", "Start another from Journey.");
        }
        return new LatecomerForm(shown.world(), turns);
    }

    /** The names of the living who are not in the fight, by group. */
    Map<String, List<String>> standingBy() {
        Set<String> fighting = Set.copyOf(turns.order());
        Map<String, List<String>> names = new LinkedHashMap<>();
        for (ShownGroup group : ShownGroup.all(world)) {
            List<Creature> out = group.living().stream()
                    .filter(member -> !fighting.contains(member.id()))
                    .toList();
            if (!out.isEmpty()) {
                names.put(
                        group.name(),
                        group.offered(out).stream().map(Creature::name).toList());
            }
        }
        return names;
    }

    /** Last in the order, next, or after any other. */
    Input place() {
        Map<String, String> titles = new LinkedHashMap<>(Map.of("", ""));
        Stream.concat(Stream.of(turns.whose()), turns.order().stream().limit(MOST_PLACES))
                .flatMap(id -> world.withId(id).stream())
                .forEach(who -> titles.putIfAbsent(
                        who.name(), (who.id().equals(turns.whose()) ? "Next, after " : "After ") + who.name()));
        return new Input(
                "--after",
                "Their turn comes",
                Input.Control.SELECT,
                "",
                "Last in the order",
                List.copyOf(titles.keySet()),
                "",
                titles);
    }

    /** Someone new is most often another foe, so the newest group in the fight is offered first. */
    Input side() {
        Set<String> fighting = Set.copyOf(turns.order());
        List<String> sides = ShownGroup.all(world).stream()
                .filter(group -> group.members().stream().map(Creature::id).anyMatch(fighting::contains))
                .map(ShownGroup::name)
                .toList();
        String likely = sides.size() > 1 ? sides.get(sides.size() - 1) : Import.FOES;
        return Input.select(
                "--group",
                "Side",
                Stream.concat(Stream.of(likely), sides.stream()).distinct().toList());
    }

    /** The commands for the name that was pressed, and for any that was typed. */
    static List<String> lines(FormData form, World world) {
        List<String> lines = new ArrayList<>();
        List<String> names = new ArrayList<>(form.all("pressed"));
        if (form.has("NAME") || form.has("--hp") || names.isEmpty()) {
            if (!form.has("NAME")) {
                throw new Refusal("Give them a name.").about("NAME");
            }
            if (!form.has("--hp")) {
                throw new Refusal("Give their hit points.").about("--hp");
            }
            String side = form.get("--group");
            boolean monster = side.equals(Import.FOES)
                    && Games.usual(world.rules()).harm().killsMonstersAtZero();
            lines.add(Words.join(List.of("add", form.get("NAME"), "--hp=" + form.get("--hp"), "--group=" + side))
                    + (monster ? " --trait " + HarmRules.MONSTER : ""));
            names.add(form.get("NAME"));
        }
        lines.add("turns --add " + Words.quote(String.join(",", names))
                + (form.has("--after") ? " --after " + Words.quote(form.get("--after")) : ""));
        return lines;
    }
}
