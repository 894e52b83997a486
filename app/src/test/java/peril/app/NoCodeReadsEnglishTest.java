package peril.app;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaCodeUnit;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import peril.text.Refusal;

/** A refusal is a value. Its finished sentence is for showing, and nothing takes it apart. */
class NoCodeReadsEnglishTest {
    /** Where a refusal leaves Peril, or becomes a line of the log or a notice. Elsewhere, pass on its faults. */
    private static final Set<String> SHOWING = Set.of(
            "Game",
            "PartyOdds",
            "Main",
            "RefusalReply",
            "WholeView",
            "RedactedCampaign",
            "StandingOrders",
            "BuiltInUpdate",
            "CampaignFile");

    private static final Set<String> READING = Set.of(
            "contains",
            "startsWith",
            "endsWith",
            "indexOf",
            "lastIndexOf",
            "substring",
            "split",
            "lines",
            "matches",
            "replace",
            "replaceAll",
            "replaceFirst",
            "matcher");

    private static boolean getsSentence(JavaAccess<?> call) {
        return (call.getTargetOwner().isEquivalentTo(Refusal.class)
                        && call.getName().equals("getMessage"))
                || (call.getTargetOwner().getPackageName().equals("peril.text")
                        && call.getName().equals("toString"));
    }

    private static boolean readsText(JavaAccess<?> call) {
        return (call.getTargetOwner().isEquivalentTo(String.class)
                        || call.getTargetOwner().isEquivalentTo(Pattern.class))
                && READING.contains(call.getName());
    }

    private static List<String> takingApart(JavaClasses classes) {
        return classes.stream()
                .flatMap(each -> each.getCodeUnits().stream())
                .filter(code -> code.getAccessesFromSelf().stream().anyMatch(NoCodeReadsEnglishTest::getsSentence))
                .filter(code -> code.getAccessesFromSelf().stream().anyMatch(NoCodeReadsEnglishTest::readsText))
                .map(JavaCodeUnit::getName)
                .toList();
    }

    @Test
    void onlyWhatShowsARefusalAsksForItsSentence() {
        noClasses()
                .that(describe("do not show refusals", each -> !SHOWING.contains(each.getSimpleName())))
                .should()
                .accessTargetWhere(describe(
                        "it is a refusal's message",
                        call -> getsSentence(call) && call.getName().equals("getMessage")))
                .check(LayersTest.PERIL);
    }

    @Test
    void noMethodThatHasSuchASentenceSearchesOrEditsText() {
        assertThat(takingApart(new ClassFileImporter().importClasses(Reader.class)))
                .containsExactly("isAboutAName");
        assertThat(takingApart(LayersTest.PERIL)).isEmpty();
    }

    @Test
    void noTemplateEditsWordsThatItIsGiven() throws IOException {
        // An id's hyphens may become spaces.
        Pattern editing = Pattern.compile("\\.(replace|replaceAll|replaceFirst|startsWith|endsWith)\\(\"");
        try (Stream<Path> files = Files.walk(Path.of("src/main/jte"))) {
            assertThat(files.filter(Files::isRegularFile).toList())
                    .hasSizeGreaterThan(50)
                    .allSatisfy(file ->
                            assertThat(Files.readString(file)).as("%s", file).doesNotContainPattern(editing));
        }
    }

    /** What the rule is there to find. */
    static final class Reader {
        static boolean isAboutAName(Refusal refusal) {
            return refusal.getMessage().startsWith("Nobody is called");
        }
    }
}
