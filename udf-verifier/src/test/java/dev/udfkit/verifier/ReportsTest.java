package dev.udfkit.verifier;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.udfkit.harness.report.Engine;
import dev.udfkit.harness.report.Fault;
import dev.udfkit.index.FunctionEntry;
import dev.udfkit.index.FunctionIndex;
import dev.udfkit.verifier.docs.PermanentFunctions;
import dev.udfkit.verifier.docs.Reference;
import dev.udfkit.verifier.engine.EngineSpec;
import dev.udfkit.verifier.finding.Finding;
import dev.udfkit.verifier.jar.BaseClass;
import dev.udfkit.verifier.jar.JarFunction;
import dev.udfkit.verifier.report.Exercise;
import dev.udfkit.verifier.report.HtmlReport;
import dev.udfkit.verifier.report.JUnitReport;
import dev.udfkit.verifier.report.Report;
import dev.udfkit.verifier.report.TextReport;
import java.io.StringReader;
import java.util.List;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.w3c.dom.Element;
import org.xml.sax.InputSource;

class ReportsTest {
    private static final String AWKWARD = "<b>&\"]]>\u001b[2J\u0000\uD800\nerror x y: z";
    private static final Finding FINDING = Finding.error(Fault.NULL_VALUE, "demo.Bad", AWKWARD)
            .on(List.of("spark-4.0"))
            .withEvidence(List.of(AWKWARD));
    private static final Report REPORT = new Report(
            "a<b>.jar",
            List.of("hive-4.1", "spark-4.0"),
            List.of(
                    judged("demo.Bad", new Exercise(3, 0, List.of("(array<int>) -> int"), "")),
                    judged("demo.Idle", Exercise.none("unsafe"))),
            List.of(FINDING),
            List.of(),
            List.of());
    private static final FunctionIndex INDEX = FunctionIndex.of(List.of(new FunctionEntry(
            "first_of",
            List.of("head"),
            FunctionEntry.Kind.SCALAR,
            "demo.FirstOfUdf",
            "demo.Lists",
            "Takes a|b from <b>. More.",
            List.of(new FunctionEntry.Signature(
                    List.of(new FunctionEntry.Parameter("items", "array<int>", false, false, false, "the *list*")),
                    "int",
                    "")),
            List.of(new FunctionEntry.Example("first_of(array(7))", List.of("7"), null)))));

    private static Report.Judged judged(String className, Exercise exercise) {
        return new Report.Judged(new JarFunction(className, BaseClass.UDF, List.of(), List.of(), ""), exercise);
    }

    @Test
    void aJarsTextCanNeitherForgeAFindingNorSteerTheTerminal() {
        List<String> lines = TextReport.lines(FINDING);

        assertThat(lines.get(0))
                .isEqualTo("error null-value demo.Bad: <b>&\"]]>\\u001b[2J\\u0000\\ud800\\nerror x y: z");
        assertThat(lines.subList(1, lines.size())).allMatch(line -> line.matches(" {4}\\p{Print}*"));
    }

    @Test
    void theXmlHasACaseForEachFunctionOnEachEngine() throws Exception {
        Element suite = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(new InputSource(new StringReader(JUnitReport.of(REPORT))))
                .getDocumentElement();

        assertThat(Stream.of("tests", "failures", "skipped").map(suite::getAttribute))
                .containsExactly("4", "1", "2");
        Element failure = (Element) suite.getElementsByTagName("failure").item(0);
        assertThat(((Element) failure.getParentNode()).getAttribute("name")).isEqualTo("spark-4.0");
        assertThat(failure.getTextContent()).contains("<b>&\"]]>");
    }

    @Test
    void thePageLinksEachCellToItsFinding() {
        assertThat(HtmlReport.of(REPORT))
                .contains("<td class=\"fine\">ok</td><td class=\"error\"><a class=\"error\" href=\"#finding-0\"")
                .contains("<article id=\"finding-0\"", "a&lt;b&gt;.jar", "array&lt;int&gt;", "not run: unsafe")
                .doesNotContain("<b>&", "src=", "<link");
    }

    @Test
    void theReferenceKeepsTextAsText() {
        assertThat(Reference.markdown("demo", INDEX))
                .contains("| [first_of](#first_of) | scalar | Takes a\\|b from \\<b\\>. |")
                .contains("first_of(items array<int>) -> int")
                .contains("| items | array\\<int\\> | the result is NULL | the \\*list\\* |")
                .contains("SELECT first_of(array(7));\n--> 7", "Also named: head");
        assertThat(Reference.html("demo", INDEX)).contains("<h2 id=\"first_of\">", "Takes a|b from &lt;b&gt;. More.");
    }

    @Test
    void theDdlCoversAliasesAndQuotesTheUri() {
        assertThat(PermanentFunctions.ddl(INDEX, "util", "hdfs:///ann's/a.jar")).isEqualTo("""
                DROP FUNCTION IF EXISTS `util`.`first_of`;
                CREATE FUNCTION `util`.`first_of` AS 'demo.FirstOfUdf' USING JAR 'hdfs:///ann\\'s/a.jar';
                DROP FUNCTION IF EXISTS `util`.`head`;
                CREATE FUNCTION `util`.`head` AS 'demo.FirstOfUdf' USING JAR 'hdfs:///ann\\'s/a.jar';
                """);
        assertThatIllegalArgumentException().isThrownBy(() -> PermanentFunctions.ddl(INDEX, "a b", "hdfs:///a.jar"));
        assertThatIllegalArgumentException().isThrownBy(() -> PermanentFunctions.ddl(INDEX, "util", "a.jar"));
    }

    @Test
    void theContractsKnowTheSameEngines() {
        assertThat(EngineSpec.all())
                .allSatisfy(engine -> assertThat(engine.libraries())
                        .anyMatch(library -> library.artifact().equals("hive-exec")
                                && library.version().equals(engine.hive())))
                .extracting(EngineSpec::id)
                .containsExactlyElementsOf(
                        Stream.of(Engine.values()).map(Engine::id).toList());
    }
}
