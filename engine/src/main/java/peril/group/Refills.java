package peril.group;

/** Things that come back with their bearer's rest, and are spent only while the bearer is able. */
public record Refills() implements GroupCourse {
    @Override
    public Tie tie(GroupScene scene) {
        boolean any = scene.stores().stocks().stream()
                .anyMatch(stock ->
                        stock.refills() && stock.group().equals(scene.group().name()));
        return any ? Tie.members("they have things that a rest refills") : Tie.NONE;
    }
}
