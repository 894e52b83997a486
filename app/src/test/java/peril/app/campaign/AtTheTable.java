package peril.app.campaign;

import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** Scout and Doc, on day 1 at 08:00; their two commands are numbers 1 and 2. */
abstract class AtTheTable {
    @TempDir
    Path folder;

    Gm gm;

    @BeforeEach
    void sitDown() {
        gm = Gm.in(folder, 1);
        gm.says("add Scout --level 3 --hp 22 --con 13 --fort 3 --survival 6 --gear cold-gear\nadd Doc --hp 9");
    }

    @AfterEach
    void getUp() {
        gm.close();
    }

    void restart() {
        gm.close();
        gm = Gm.at(gm.file());
    }
}
