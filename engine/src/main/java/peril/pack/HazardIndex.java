package peril.pack;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import peril.hazard.Hazard;
import peril.hazard.Rulebook;
import peril.pack.yaml.Faults;

/** A rulebook's hazards by id. Each row is read when it is first wanted, since most commands need one or none of hundreds. */
final class HazardIndex extends AbstractMap<String, Hazard> {
    /** The rows of one id, one for each game that has its own. */
    private static final class Rows {
        final List<HazardLayers.Layers> layers = new ArrayList<>(1);
        final List<HazardRow> read = new ArrayList<>(1);
        final Map<String, Hazard> byGame = new LinkedHashMap<>();

        /** The row for any game, or else the first. It is set once all are read. */
        volatile @Nullable Hazard usual;
    }

    private record Place(Rows rows, int index) {}

    private final Supplier<Rulebook> rulebook;
    private final Faults faults;
    private final Map<String, Rows> byId = new LinkedHashMap<>();
    private final List<Place> inOrder = new ArrayList<>();
    private final Map<String, Hazard> withRoles = new LinkedHashMap<>();
    private final Set<String> saves = new LinkedHashSet<>();
    private final Map<String, Hazard> all = new LinkedHashMap<>();
    private final List<HazardRow> every = new ArrayList<>();
    private volatile boolean allRead;

    HazardIndex(Supplier<Rulebook> rulebook, Faults faults) {
        this.rulebook = rulebook;
        this.faults = faults;
    }

    /** It is called once, before the rulebook is used. */
    void fill(Collection<HazardLayers.Layers> layered) {
        for (HazardLayers.Layers layers : layered) {
            Rows rows = byId.computeIfAbsent(layers.id(), id -> new Rows());
            inOrder.add(new Place(rows, rows.layers.size()));
            rows.layers.add(layers);
        }
        for (Place place : inOrder) {
            if (place.rows.layers.get(place.index).mayHaveRole()) {
                Hazard hazard = row(place).hazard();
                if (hazard.role().isAny()) {
                    withRoles.putIfAbsent(hazard.id(), hazard);
                }
            }
        }
    }

    private HazardRow row(Place place) {
        Hazard unused = usual(place.rows);
        return place.rows.read.get(place.index);
    }

    private Hazard usual(Rows rows) {
        Hazard known = rows.usual;
        return known != null ? known : read(rows);
    }

    private synchronized Hazard read(Rows rows) {
        Hazard usual = rows.usual;
        for (int i = rows.read.size(); i < rows.layers.size(); i++) {
            HazardLayers.Layers layers = rows.layers.get(i);
            HazardRow row = new HazardRow(
                    layers.id(), layers.pack(), layers.all(), layers.kind(), rows.byGame, rulebook, faults);
            rows.read.add(row);
            rows.byGame.put(layers.pack().gameId(), row.hazard());
            usual = usual == null || row.hazard().game() == null ? row.hazard() : usual;
        }
        rows.usual = usual;
        return Objects.requireNonNull(usual);
    }

    /** Every game's rows, in the order of the packs. Reading them finds their faults. */
    List<HazardRow> readAll() {
        if (!allRead) {
            synchronized (this) {
                for (Place place : inOrder.subList(every.size(), inOrder.size())) {
                    HazardRow row = row(place);
                    every.add(row);
                    saves.addAll(row.saves());
                    all.putIfAbsent(row.hazard().id(), usual(place.rows));
                }
                allRead = true;
            }
        }
        return every;
    }

    /** See {@link Rulebook#withRoles}. */
    Collection<Hazard> withRoles() {
        return Collections.unmodifiableCollection(withRoles.values());
    }

    /** See {@link Rulebook#saves}. */
    Set<String> saves() {
        return Collections.unmodifiableSet(new AbstractSet<>() {
            @Override
            public Iterator<String> iterator() {
                List<HazardRow> unused = readAll();
                return saves.iterator();
            }

            @Override
            public int size() {
                List<HazardRow> unused = readAll();
                return saves.size();
            }
        });
    }

    @Override
    public @Nullable Hazard get(Object id) {
        Rows rows = byId.get(id);
        return rows == null ? null : usual(rows);
    }

    @Override
    public boolean containsKey(Object id) {
        return byId.containsKey(id);
    }

    @Override
    public Set<String> keySet() {
        return byId.keySet();
    }

    @Override
    public Set<Map.Entry<String, Hazard>> entrySet() {
        List<HazardRow> unused = readAll();
        return all.entrySet();
    }
}
