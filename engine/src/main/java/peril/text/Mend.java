package peril.text;

/** A way to put right what was refused. Its {@code toString} is the sentence that a terminal prints. */
public sealed interface Mend {
    static Mend advice(String sentence) {
        return new Advice(Message.of(sentence));
    }

    static Mend syntax(String sentence) {
        return new Syntax(sentence);
    }

    static Mend command(String label, String line) {
        return new Command(label, line);
    }

    /** Advice that holds anywhere. A form leaves it out if it names a field that the form lacks. */
    record Advice(Message message) implements Mend {
        @Override
        public String toString() {
            return message.toString();
        }
    }

    /** How to type something, which helps only someone who is typing commands. */
    record Syntax(String sentence) implements Mend {
        @Override
        public String toString() {
            return sentence;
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
