package peril.text;

import org.jspecify.annotations.Nullable;

/** A way to put right what was refused. Its {@code toString} is the sentence that a terminal prints. */
public sealed interface Mend {
    /** A sentence, from pieces as in {@link Message#of}. */
    static Mend advice(Object... pieces) {
        return new Advice(Message.of(pieces));
    }

    /** How to type something, which helps only someone who is typing commands. */
    static Mend syntax(String sentence) {
        return syntax(sentence, "");
    }

    /** Advice on how to type something, with the words that a form shows instead. */
    static Mend syntax(String sentence, String inForm) {
        return new Advice(Message.syntax(sentence, inForm));
    }

    static Mend command(String label, String line) {
        return new Command(label, line);
    }

    /** A sentence. A form leaves it out if it names a field that the form lacks. */
    record Advice(Message message, TableWords.@Nullable Wording wording) implements Mend {
        public Advice(Message message) {
            this(message, null);
        }

        /** This advice reworded for the games at this table, if its wording depends on them. */
        Advice at(TableWords table) {
            return wording == null ? this : new Advice(wording.at(table));
        }

        @Override
        public String toString() {
            return message.toString();
        }
    }

    /**
     * A whole command, ready to be given. A page makes it a button.
     *
     * @param label what it does, such as "Have Peril roll"
     */
    record Command(String label, String line) implements Mend {
        @Override
        public String toString() {
            return label + " with " + line + ".";
        }
    }
}
