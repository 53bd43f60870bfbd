package dev.udfkit.processor.model;

import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/**
 * What a function is called, and where it comes from.
 *
 * @param owner the class that the author wrote
 * @param site the element that carries the annotation
 */
public record Identity(
        String name, List<String> aliases, String packageName, String simpleName, TypeElement owner, Element site) {

    /** The class that is generated. */
    public String className() {
        return packageName.isEmpty() ? simpleName : packageName + "." + simpleName;
    }
}
