package peril.script.syntax;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import peril.group.Group;
import peril.hazard.Creature;
import peril.text.English;
import peril.text.Message;
import peril.text.Range;
import peril.text.Refusal;
import peril.text.UserText;
import peril.world.World;

/**
 * Something that follows a command's name, as data. Reading, help, completion and web forms all come from it.
 *
 * @param name as help shows it, and as a refusal and a form know it: {@code DC}, or {@code none|nightly|bed}
 * @param what as a sentence asks for it: "a DC"
 * @param label what a form calls it; empty if its name will do
 * @param range for a number, all that it may be
 * @param offers what may stand there in a world, for completion and forms
 */
public record Argument(
        String name,
        Type type,
        String what,
        String label,
        Extent extent,
        boolean required,
        Range range,
        Function<World, Stream<String>> offers) {
    /** What kind of value an argument takes. */
    public enum Type {
        /** Characters, groups or {@code all}. */
        WHO,
        /** One of a few words, the same in every game. */
        CHOICE,
        /** The id of something in a pack, such as a hazard. */
        ID,
        NUMBER,
        DICE,
        DURATION,
        /** Anything, whatever is offered. */
        TEXT,
        /** A word that stands for itself, such as {@code then}. */
        KEYWORD
    }

    /** How many words an argument takes. */
    public enum Extent {
        WORD,
        /** All that are left, as one value. */
        REST,
        /** Those before the first option, as one value. It can be read before the options are known. */
        UP_TO_OPTIONS,
        /** All that are left, each as a value of its own. */
        EACH
    }

    public static final Argument WHO =
            of("WHO", Type.WHO, "a name").offering(world -> Stream.concat(people(world), Stream.of("all")));

    public static Argument of(String name, Type type, String what) {
        return new Argument(name, type, what, "", Extent.WORD, true, Range.ANY, world -> Stream.empty());
    }

    public static Argument number(String name, Range range, String what) {
        return new Argument(name, Type.NUMBER, what, "", Extent.WORD, true, range, world -> Stream.empty());
    }

    public static Argument choice(List<String> words) {
        String what = English.list(words, "or");
        return of(String.join("|", words), Type.CHOICE, what).offering(world -> words.stream());
    }

    public static Argument choice(Enum<?>[] constants) {
        return choice(Stream.of(constants).map(UserText::word).toList());
    }

    public static Argument keyword(String word) {
        return of(word, Type.KEYWORD, word).offering(world -> Stream.of(word));
    }

    /** Everyone's names, and the groups' if there are several. With only the party, its name adds nothing. */
    public static Stream<String> people(World world) {
        List<Group> groups = world.journey().groups();
        return Stream.concat(
                world.creatures().stream().map(Creature::name),
                groups.size() > 1 ? groups.stream().map(Group::name) : Stream.empty());
    }

    public Argument labelled(String words) {
        return new Argument(name, type, what, words, extent, required, range, offers);
    }

    public Argument taking(Extent words) {
        return new Argument(name, type, what, label, words, required, range, offers);
    }

    public Argument optional() {
        return new Argument(name, type, what, label, extent, false, range, offers);
    }

    public Argument offering(Function<World, Stream<String>> values) {
        return new Argument(name, type, what, label, extent, required, range, values);
    }

    /** The value of a number, or a refusal. */
    public int number(String typed) {
        return Refusal.about(name, () -> range.read(typed, Message.of(English.capital(what))));
    }

    /** As help shows it: {@code WHO}, {@code [CLIMATE]}, {@code FILE...}. */
    public String usage() {
        String word = extent == Extent.EACH ? name + "..." : name;
        return required ? word : "[" + word + "]";
    }
}
