package dev.udfkit.processor.read;

import java.util.List;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.VariableElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Finds the annotations that let a NULL reach a method. */
final class Nullness {
    private Nullness() {}

    /** Whether a parameter carries any annotation named {@code Nullable}. */
    static boolean isNullable(VariableElement parameter) {
        TypeMirror type = parameter.asType();
        // In "@Nullable byte[]" a type annotation lands on the byte, but can only mean the array.
        boolean onPrimitiveElement = type.getKind() == TypeKind.ARRAY
                && ((ArrayType) type).getComponentType().getKind().isPrimitive()
                && anyNullable(((ArrayType) type).getComponentType().getAnnotationMirrors());
        return onPrimitiveElement
                || anyNullable(parameter.getAnnotationMirrors())
                || anyNullable(type.getAnnotationMirrors());
    }

    private static boolean anyNullable(List<? extends AnnotationMirror> annotations) {
        return annotations.stream()
                .anyMatch(annotation -> annotation
                        .getAnnotationType()
                        .asElement()
                        .getSimpleName()
                        .contentEquals("Nullable"));
    }
}
