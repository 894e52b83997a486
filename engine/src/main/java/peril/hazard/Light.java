package peril.hazard;

/** A kind of light. {@code radius} is in feet, and {@code burns} in seconds. */
public record Light(String id, double radius, long burns, boolean relights, boolean flame, String text) {
    public String name() {
        return id.replace('-', ' ');
    }
}
