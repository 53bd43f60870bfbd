package dev.udfkit.harness.law;

import dev.udfkit.harness.call.Subject;
import java.util.ArrayList;
import java.util.List;

/** Which laws apply to which kind of function. */
public final class Laws {
    private Laws() {}

    /** Laws that deliver the given rows in other ways, and invent no values. */
    public static List<Law> agreement(Subject.Kind kind) {
        List<Law> laws = new ArrayList<>(List.of(
                ResultLaws::readable,
                RepresentationLaws::padding,
                RepresentationLaws::retention,
                RepresentationLaws::mutation,
                RepresentationLaws::forms,
                ConstantLaws::agreeWithColumns,
                LifecycleLaws::context,
                LifecycleLaws::reinitialisation,
                LifecycleLaws::copies));
        if (kind == Subject.Kind.SCALAR) {
            laws.add(ConstantLaws::resultInspector);
            laws.add(RepresentationLaws::vectors);
        }
        return laws;
    }

    /** Laws that regroup an aggregate's rows, which extreme numbers would turn into a test of rounding. */
    public static List<Law> regrouping(Subject subject) {
        return subject.kind() != Subject.Kind.AGGREGATE || subject.isWindowOnly()
                ? List.of()
                : List.of(
                        MergeLaws::modes,
                        MergeLaws::transport,
                        MergeLaws::splits,
                        MergeLaws::emptyPartials,
                        BufferLaws::isolation);
    }

    /** Laws that derive new input from a sample, or look beyond its results. */
    public static List<Law> probing(Subject subject) {
        List<Law> laws = new ArrayList<>(List.of(
                NullLaws::values,
                NullLaws::empties,
                NullLaws::literals,
                TypeLaws::siblings,
                ResultLaws::decimals,
                ResultLaws::text,
                StateLaws::heldResult));
        laws.addAll(
                switch (subject.kind()) {
                    case SCALAR ->
                        List.<Law>of(StateLaws::history, ScalarLaws::displayString, ScalarLaws::eagerArguments);
                    case TABLE ->
                        List.<Law>of(StateLaws::history, TableLaws::initializeOverloads, TableLaws::closeOutput);
                    case AGGREGATE ->
                        subject.isWindowOnly()
                                ? List.<Law>of()
                                : List.<Law>of(
                                        MergeLaws::emptyGroups,
                                        BufferLaws::runningResults,
                                        BufferLaws::sharedAcrossModes);
                });
        return laws;
    }

    /** Laws that cost too much to run on every sample of a signature. */
    public static List<Law> costly(Subject.Kind kind) {
        return kind == Subject.Kind.AGGREGATE
                ? List.of(StateLaws::threads, BufferLaws::sizeEstimate)
                : List.of(StateLaws::threads);
    }
}
