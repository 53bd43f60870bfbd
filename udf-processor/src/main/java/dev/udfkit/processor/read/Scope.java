package dev.udfkit.processor.read;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.NestingKind;
import javax.lang.model.element.Parameterizable;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.TypeParameterElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import org.jspecify.annotations.Nullable;

/** The compiler's utilities, seen from the package of one generated class. */
record Scope(ProcessingEnvironment environment, TypeElement owner, String packageName, Report report) {

    Elements elements() {
        return environment.getElementUtils();
    }

    Types types() {
        return environment.getTypeUtils();
    }

    /** What SQL calls a type variable. One of an instance method may have the name of one of its class, yet differ. */
    String sqlNameOf(TypeParameterElement variable) {
        String name = variable.getSimpleName().toString();
        if (!(variable.getGenericElement() instanceof ExecutableElement method) || isStatic(method)) {
            return name;
        }
        while (declares(owner, name) || (!variable.getSimpleName().contentEquals(name) && declares(method, name))) {
            name += "2";
        }
        return name;
    }

    private static boolean declares(Parameterizable element, String variable) {
        return element.getTypeParameters().stream()
                .anyMatch(declared -> declared.getSimpleName().contentEquals(variable));
    }

    boolean canReach(Element element) {
        return firstBarrier(element) == null;
    }

    /** The element, or the class around it, that generated code cannot name. */
    @Nullable
    Element firstBarrier(Element element) {
        for (Element next = element; next != null && next.getKind() != ElementKind.PACKAGE; ) {
            Set<Modifier> modifiers = next.getModifiers();
            boolean samePackage =
                    elements().getPackageOf(next).getQualifiedName().contentEquals(packageName);
            if (modifiers.contains(Modifier.PRIVATE) || !(samePackage || modifiers.contains(Modifier.PUBLIC))) {
                return next;
            }
            next = next.getEnclosingElement();
        }
        return null;
    }

    void requireReachable(Element element) throws BadTypeException {
        Element barrier = firstBarrier(element);
        if (barrier == null) {
            return;
        }
        if (barrier.getModifiers().contains(Modifier.PRIVATE)) {
            throw new BadTypeException(Problem.PRIVATE, barrier.getSimpleName());
        }
        String where = packageName.isEmpty() ? "the unnamed package" : "the package " + packageName;
        throw new BadTypeException(Problem.NOT_PUBLIC, barrier.getSimpleName(), where);
    }

    /** Reports a method or a constructor that generated code cannot call. */
    void checkCallable(ExecutableElement method) {
        try {
            requireReachable(method);
        } catch (BadTypeException e) {
            e.reportOn(method, report);
        }
        for (TypeMirror thrown : method.getThrownTypes()) {
            if (!is(thrown, "java.lang.Exception") && !is(thrown, "java.lang.Error")) {
                report.error(method, Problem.THROWS_THROWABLE, method.getSimpleName());
            }
        }
    }

    boolean is(TypeMirror type, String supertype) {
        return asSupertype(type, supertype) != null;
    }

    /** A type seen as one of its supertypes, with the type arguments that it has there. */
    @Nullable
    DeclaredType asSupertype(TypeMirror type, String supertype) {
        if (type.getKind() == TypeKind.ERROR) {
            throw new UnresolvedTypeException();
        }
        if (type.getKind() == TypeKind.TYPEVAR) {
            return asSupertype(((TypeVariable) type).getUpperBound(), supertype);
        }
        if (type.getKind() != TypeKind.DECLARED) {
            return null;
        }
        if (nameOf(type).equals(supertype)) {
            return (DeclaredType) type;
        }
        for (TypeMirror parent : types().directSupertypes(type)) {
            DeclaredType found = asSupertype(parent, supertype);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    /** The arguments of a supertype. It has lost annotations and wildcards, so those as written serve where they can. */
    static List<? extends TypeMirror> typeArguments(TypeMirror type, DeclaredType supertype) {
        boolean passesThemOn = nameOf(type).startsWith("java.")
                && ((DeclaredType) type).getTypeArguments().size()
                        == supertype.getTypeArguments().size();
        return (passesThemOn ? (DeclaredType) type : supertype).getTypeArguments();
    }

    /** The qualified name of a class, or empty for any other type. */
    static String nameOf(TypeMirror type) {
        return type.getKind() == TypeKind.DECLARED
                ? elementOf(type).getQualifiedName().toString()
                : "";
    }

    static TypeElement elementOf(TypeMirror type) {
        return (TypeElement) ((DeclaredType) type).asElement();
    }

    static boolean isStatic(Element element) {
        return element.getModifiers().contains(Modifier.STATIC);
    }

    /** Whether {@code new} works on a class without an outer instance. */
    static boolean isInstantiable(TypeElement type) {
        return (type.getKind() == ElementKind.CLASS || type.getKind() == ElementKind.RECORD)
                && !type.getModifiers().contains(Modifier.ABSTRACT)
                && (type.getNestingKind() == NestingKind.TOP_LEVEL
                        || type.getKind() == ElementKind.RECORD
                        || isStatic(type));
    }

    List<ExecutableElement> reachableConstructors(TypeElement type) {
        return ElementFilter.constructorsIn(type.getEnclosedElements()).stream()
                .filter(this::canReach)
                .toList();
    }

    boolean hasPlainConstructor(TypeElement type) {
        return reachableConstructors(type).stream()
                .anyMatch(constructor -> constructor.getParameters().isEmpty());
    }

    /** A class and its superclasses, the topmost first, without those of the JDK. */
    static List<TypeElement> lineage(TypeElement type) {
        List<TypeElement> lineage = new ArrayList<>();
        for (TypeMirror next = type.asType(); next.getKind() != TypeKind.NONE; ) {
            if (next.getKind() == TypeKind.ERROR) {
                throw new UnresolvedTypeException();
            }
            if (nameOf(next).startsWith("java.")) {
                break;
            }
            lineage.add(0, elementOf(next));
            next = elementOf(next).getSuperclass();
        }
        return lineage;
    }

    /** The instance fields of a class, inherited ones first. */
    static List<VariableElement> instanceFields(TypeElement type) {
        // The Eclipse compiler lists the fields of a record by name.
        List<String> components = type.getRecordComponents().stream()
                .map(component -> component.getSimpleName().toString())
                .toList();
        return lineage(type).stream()
                .flatMap(member -> ElementFilter.fieldsIn(member.getEnclosedElements()).stream())
                .filter(field -> !isStatic(field))
                .sorted(Comparator.comparingInt(
                        field -> components.indexOf(field.getSimpleName().toString())))
                .toList();
    }

    /** The instance fields that hold data. */
    static List<VariableElement> dataFields(TypeElement type) {
        return instanceFields(type).stream()
                .filter(field -> !field.getModifiers().contains(Modifier.TRANSIENT))
                .toList();
    }
}
