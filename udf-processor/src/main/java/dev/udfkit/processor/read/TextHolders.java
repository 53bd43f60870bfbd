package dev.udfkit.processor.read;

import dev.udfkit.annotation.Utf8;
import java.util.HashSet;
import java.util.Set;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.WildcardType;

/**
 * Finds whether a function's object could keep a {@link Utf8} after the host has reused its bytes. A needless copy
 * costs only time, so whatever is in doubt counts as a holder.
 */
final class TextHolders {
    private static final String TEXT = Utf8.class.getName();
    private static final Set<String> TEXT_AND_SUPERTYPES = Set.of(TEXT, "java.lang.Object", "java.lang.Comparable");

    private final Scope scope;
    private final Set<String> visited = new HashSet<>();

    private TextHolders(Scope scope) {
        this.scope = scope;
    }

    static boolean canKeepText(Scope scope, TypeElement owner) {
        TextHolders search = new TextHolders(scope);
        return search.superclassHolds(owner)
                || Scope.instanceFields(owner).stream()
                        .anyMatch(field -> !isFixedText(field) && search.holds(field.asType()));
    }

    /** Set before the first row. That is not so deeper down, where an object can be built around an argument. */
    private static boolean isFixedText(VariableElement field) {
        return field.getModifiers().contains(Modifier.FINAL)
                && Scope.nameOf(field.asType()).equals(TEXT);
    }

    /** A type variable is judged where it is given: as a type argument, or by SQL, whose values are copies. */
    private boolean holds(TypeMirror type) {
        return switch (type.getKind()) {
            case ARRAY -> holds(((ArrayType) type).getComponentType());
            case WILDCARD -> {
                TypeMirror bound = ((WildcardType) type).getExtendsBound();
                yield bound == null || holds(bound);
            }
            case DECLARED ->
                TEXT_AND_SUPERTYPES.contains(Scope.nameOf(type))
                        || argumentsHold(type)
                        || classHolds(Scope.elementOf(type));
            // A class that is yet to be generated.
            case ERROR -> true;
            default -> false;
        };
    }

    private boolean argumentsHold(TypeMirror type) {
        if (type.getKind() != TypeKind.DECLARED) {
            return false;
        }
        var arguments = ((DeclaredType) type).getTypeArguments();
        boolean raw =
                arguments.size() < Scope.elementOf(type).getTypeParameters().size();
        return raw || arguments.stream().anyMatch(this::holds);
    }

    private boolean classHolds(TypeElement type) {
        String name = type.getQualifiedName().toString();
        if (name.startsWith("java.")) {
            // Containers hold what their type arguments say. Another interface may be a lambda, which captures
            // anything.
            return type.getKind().isInterface()
                    && !scope.is(type.asType(), "java.util.Collection")
                    && !scope.is(type.asType(), "java.util.Map");
        }
        if (type.getKind() != ElementKind.ENUM && !type.getModifiers().contains(Modifier.FINAL)) {
            // A subclass can have any fields.
            return true;
        }
        return visited.add(name)
                && (superclassHolds(type)
                        || Scope.instanceFields(type).stream().anyMatch(field -> holds(field.asType())));
    }

    /** As in {@code extends HashSet<Utf8>}. */
    private boolean superclassHolds(TypeElement type) {
        return Scope.lineage(type).stream().map(TypeElement::getSuperclass).anyMatch(this::argumentsHold);
    }
}
