package dev.udfkit.processor.read;

import dev.udfkit.annotation.AggregateFunction;
import dev.udfkit.annotation.Example;
import dev.udfkit.annotation.ScalarFunction;
import dev.udfkit.annotation.TableFunction;
import dev.udfkit.processor.model.Identity;
import dev.udfkit.processor.model.SqlFunction;
import java.lang.annotation.Annotation;
import java.lang.annotation.AnnotationTypeMismatchException;
import java.lang.annotation.IncompleteAnnotationException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import org.jspecify.annotations.Nullable;

/** Finds the functions that one class declares. */
public final class ClassReader {
    private final ProcessingEnvironment environment;
    private final TypeElement owner;
    private final Report report;
    private final List<Identity> declared = new ArrayList<>();
    private final List<SqlFunction> functions = new ArrayList<>();

    /**
     * The functions of a class.
     *
     * @param declared every function, so that names are checked in the same compile as all else
     * @param functions those that have no errors
     */
    public record Found(List<Identity> declared, List<SqlFunction> functions) {}

    private ClassReader(ProcessingEnvironment environment, TypeElement owner, Report report) {
        this.environment = environment;
        this.owner = owner;
        this.report = report;
    }

    /** Reads a class, or throws {@link UnresolvedTypeException} if it must wait for a later round. */
    public static Found read(ProcessingEnvironment environment, TypeElement owner, Report report) {
        try {
            return new ClassReader(environment, owner, report).read();
        } catch (AnnotationTypeMismatchException | IncompleteAnnotationException e) {
            // An annotation names a constant that does not exist yet, or has an error that the compiler reports.
            throw new UnresolvedTypeException();
        }
    }

    private Found read() {
        Map<String, List<Naming>> scalars = new LinkedHashMap<>();
        Map<String, List<Naming>> tables = new LinkedHashMap<>();
        AggregateFunction aggregate = owner.getAnnotation(AggregateFunction.class);
        for (ExecutableElement method : ElementFilter.methodsIn(owner.getEnclosedElements())) {
            if (method.getAnnotationMirrors().isEmpty()) {
                continue;
            }
            ScalarFunction scalar = method.getAnnotation(ScalarFunction.class);
            TableFunction table = method.getAnnotation(TableFunction.class);
            if (scalar != null && table != null) {
                report.error(method, Problem.TWO_KINDS, method.getSimpleName());
            } else if (scalar != null) {
                add(scalars, new Naming(method, scalar.value(), List.of(scalar.aliases()), scalar.className()));
            } else if (table != null) {
                add(tables, new Naming(method, table.value(), List.of(table.aliases()), table.className()));
            } else {
                checkUnclaimed(method, aggregate != null);
            }
        }
        boolean alone = aggregate == null && scalars.size() + tables.size() == 1;
        if (aggregate == null && scalars.size() + tables.size() > 1 && hasExamples(owner)) {
            report.error(owner, Problem.STRAY_EXAMPLE);
        }
        for (List<Naming> namings : scalars.values()) {
            read(
                    namings,
                    "Udf",
                    (scope, identity) -> new MethodFunctionReader(scope, identity, methods(namings), alone).scalar());
        }
        for (List<Naming> namings : tables.values()) {
            read(
                    namings,
                    "Udtf",
                    (scope, identity) -> new MethodFunctionReader(scope, identity, methods(namings), alone).table());
        }
        if (aggregate != null) {
            Naming naming = new Naming(owner, aggregate.value(), List.of(aggregate.aliases()), aggregate.className());
            read(List.of(naming), "Udaf", (scope, identity) -> new AggregateReader(scope, identity).read());
        }
        return new Found(declared, functions);
    }

    private static void add(Map<String, List<Naming>> byName, Naming naming) {
        byName.computeIfAbsent(naming.sqlName(), name -> new ArrayList<>()).add(naming);
    }

    private static List<ExecutableElement> methods(List<Naming> namings) {
        return namings.stream().map(naming -> (ExecutableElement) naming.site()).toList();
    }

    private void checkUnclaimed(ExecutableElement method, boolean inAggregate) {
        boolean hasRole = false;
        for (Class<? extends Annotation> role : AggregateReader.ROLES) {
            if (method.getAnnotation(role) != null) {
                hasRole = true;
                // An abstract class may hold the methods of the aggregates that extend it.
                if (!inAggregate && !owner.getModifiers().contains(Modifier.ABSTRACT)) {
                    report.error(method, Problem.STRAY_METHOD, role.getSimpleName());
                }
            }
        }
        if (!hasRole && hasExamples(method)) {
            report.error(method, Problem.STRAY_EXAMPLE);
        }
    }

    private static boolean hasExamples(Element element) {
        return element.getAnnotationsByType(Example.class).length > 0;
    }

    private void read(List<Naming> namings, String suffix, BiFunction<Scope, Identity, @Nullable SqlFunction> reader) {
        int errors = report.errors();
        Elements elements = environment.getElementUtils();
        String ownPackage = elements.getPackageOf(owner).getQualifiedName().toString();
        Identity identity = Naming.identity(namings, suffix, owner, ownPackage, report);
        declared.add(identity);
        int beforeTypes = report.errors();
        SqlFunction function =
                reader.apply(new Scope(environment, identity.owner(), identity.packageName(), report), identity);
        // An overload that lost a parameter to an error would only seem ambiguous.
        if (function != null && report.errors() == beforeTypes) {
            OverloadChecks.check(identity.name(), function.overloads(), report);
        }
        if (function != null && report.errors() == errors) {
            functions.add(function);
        }
    }
}
