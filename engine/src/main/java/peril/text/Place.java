package peril.text;

/**
 * Where in a user's file a fault lies.
 *
 * @param file the file's name, along with a cell or a key if the file has no useful line numbers
 * @param line counted from 1; 0 if it is not known
 */
public record Place(String file, int line) {
    public static Place of(String file) {
        return new Place(file, 0);
    }

    /** As the user is told it, such as {@code trek.peril:7}. */
    @Override
    public String toString() {
        return line == 0 ? file : file + ":" + line;
    }
}
