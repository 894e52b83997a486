package peril.app.imports.draft;

/** The kinds of defense against a type of damage. Each is named for its option. */
public enum Defense {
    RESIST("resistance"),
    WEAK("weakness"),
    IMMUNE("immunity");

    private final String noun;

    Defense(String noun) {
        this.noun = noun;
    }

    public String noun() {
        return noun;
    }
}
