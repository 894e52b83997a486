package peril.odds.model;

import org.jspecify.annotations.Nullable;

/** What a group has of one counted thing. */
public record Store(String group, String thing) {
    // Written out, since generated methods are slow until they are compiled.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Store that && group.equals(that.group) && thing.equals(that.thing);
    }

    @Override
    public int hashCode() {
        return group.hashCode() * 31 + thing.hashCode();
    }
}
