package dev.udfkit.processor.read;

import dev.udfkit.annotation.Decimal;
import java.util.List;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/** The values of a {@link Decimal} annotation. */
record Size(int precision, int scale) {
    static @Nullable Size on(Element element) {
        return among(element.getAnnotationMirrors());
    }

    static @Nullable Size among(List<? extends AnnotationMirror> annotations) {
        for (AnnotationMirror annotation : annotations) {
            if (Scope.nameOf(annotation.getAnnotationType()).equals(Decimal.class.getName())) {
                return new Size(number(annotation, "precision"), number(annotation, "scale"));
            }
        }
        return null;
    }

    private static int number(AnnotationMirror annotation, String name) {
        for (var entry : annotation.getElementValues().entrySet()) {
            if (entry.getKey().getSimpleName().contentEquals(name)
                    && entry.getValue().getValue() instanceof Number number) {
                return number.intValue();
            }
        }
        throw new UnresolvedTypeException();
    }
}
