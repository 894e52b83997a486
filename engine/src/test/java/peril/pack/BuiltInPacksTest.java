package peril.pack;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;

class BuiltInPacksTest {
    @Test
    void thePacksThatTheBuildStoresAreTheirYaml() throws IOException {
        List<Pack> parsed = BuiltInPacks.parse();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        BuiltInPacks.write(parsed, new DataOutputStream(bytes));

        List<Pack> stored = BuiltInPacks.read(new DataInputStream(new ByteArrayInputStream(bytes.toByteArray())));

        assertThat(contents(stored)).isEqualTo(contents(parsed));
        assertThat(contents(BuiltInPacks.load())).isEqualTo(contents(parsed));
    }

    /** As text, since the order of a pack's keys matters. */
    private static List<String> contents(List<Pack> packs) {
        return packs.stream().map(pack -> pack.text() + pack.root()).toList();
    }
}
