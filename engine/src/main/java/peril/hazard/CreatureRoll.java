package peril.hazard;

/** Work on one creature whose result their group needs, such as a guide's roll. Equal instances must behave alike. */
public interface CreatureRoll {
    int play(CreatureStep step);
}
