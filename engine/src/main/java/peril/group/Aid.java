package peril.group;

/** The first aid that a group's members give each other. It is played just before a dying member's own roll. */
public record Aid() implements GroupCourse {
    @Override
    public Tie tie(GroupScene scene) {
        boolean given = scene.members().stream()
                .anyMatch(member -> member.sheet().routine().aid() != null);
        return given ? Tie.members("they give each other first aid") : Tie.NONE;
    }
}
