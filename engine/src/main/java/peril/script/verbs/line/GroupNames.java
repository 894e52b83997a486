package peril.script.verbs.line;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import peril.group.Group;
import peril.script.syntax.Argument;
import peril.text.Refusal;
import peril.text.Spelling;
import peril.text.UserText;
import peril.world.Journey;

/** Reads the word that names whole groups. */
public final class GroupNames {
    public static final Argument GROUP = Argument.of("GROUP", Argument.Type.TEXT, "a group, such as party")
            .offering(world -> world.journey().groups().stream().map(Group::name));

    private GroupNames() {}

    /** One, several with commas between, or {@code all}, which means those that pass the test. */
    public static List<String> some(CommandLine line, Predicate<Group> amongAll) {
        return line.read(GROUP, typed -> groups(typed, line, amongAll));
    }

    public static String one(CommandLine line) {
        return line.read(GROUP, typed -> {
            List<String> groups = groups(typed, line, group -> true);
            if (groups.size() > 1) {
                throw line.refuse(Refusal.quote(typed) + " names several groups, and this is for one.");
            }
            return groups.get(0);
        });
    }

    private static List<String> groups(String typed, CommandLine line, Predicate<Group> amongAll) {
        Journey journey = line.world().journey();
        List<String> all = journey.groups().stream().map(Group::name).toList();
        if (UserText.key(typed).equals(Who.ALL)) {
            return journey.groups().stream().filter(amongAll).map(Group::name).toList();
        }
        return Stream.of(typed.split(",", -1))
                .map(name -> journey.find(name)
                        .map(Group::name)
                        .orElseThrow(() -> line.world()
                                .find(name)
                                .map(who -> line.refuse(
                                        who.name() + " is a character, and this is for a whole group, such as "
                                                + who.sheet().group() + "."))
                                .orElseGet(() -> Spelling.unknown("group", name, all))))
                .toList();
    }
}
