package peril.creature;

/** A choice that Peril makes where the books are silent. The GM is told of it once for each character, where it first matters. */
public record Ruling(String id, String text) {}
