package dev.udfkit.verifier.link;

import dev.udfkit.verifier.jar.ClassFiles;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.tree.ClassNode;

/**
 * A place in the jar's code, and the chain of calls by which a function gets there.
 *
 * @param method empty for the declaration of the class itself
 */
public record Site(@Nullable Site caller, ClassNode type, String method, int line) {
    private static final int ENDS_SHOWN = 5;

    public Site atLine(int number) {
        return new Site(caller, type, method, number);
    }

    public String location() {
        return line > 0 ? ClassFiles.location(type, line) : ClassFiles.location(type);
    }

    /** The function first, one step a line, and then the target. */
    public String pathTo(String target) {
        List<String> steps = new ArrayList<>(List.of(target));
        for (Site site = this; site != null; site = site.caller) {
            // A function's own declaration adds nothing to a path that goes on through one of its methods.
            if (!site.method.isEmpty() || site.caller != null || steps.size() == 1) {
                steps.add(site.frame());
            }
        }
        Collections.reverse(steps);
        if (steps.size() > 2 * ENDS_SHOWN + 1) {
            List<String> middle = steps.subList(ENDS_SHOWN, steps.size() - ENDS_SHOWN);
            String summary = "(" + middle.size() + " more calls)";
            middle.clear();
            middle.add(summary);
        }
        return String.join("\n  -> ", steps);
    }

    private String frame() {
        String place = ClassFiles.location(type, line);
        return ClassFiles.binaryName(type.name)
                + (method.isEmpty() ? "" : "." + method)
                + (place.isEmpty() ? "" : "(" + place + ")");
    }
}
