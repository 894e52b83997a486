package peril.script.verbs.line;

/** The text of a pack, and what to call it in a refusal. */
public record PackFile(String file, String text) {}
