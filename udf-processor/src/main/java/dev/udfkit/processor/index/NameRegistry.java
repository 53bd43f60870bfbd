package dev.udfkit.processor.index;

import dev.udfkit.index.FunctionEntry;
import dev.udfkit.processor.model.Identity;
import dev.udfkit.processor.read.Problem;
import dev.udfkit.processor.read.Report;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;

/** Keeps SQL names and class names unique across a project. */
public final class NameRegistry {
    private record Claim(String function, String source, Element site) {}

    private final Map<String, Claim> names = new HashMap<>();

    /** In lower case, since many file systems cannot hold two files that differ only in case. */
    private final Map<String, Claim> classes = new HashMap<>();

    /** False if a name is taken, which is reported. */
    public boolean claim(Identity identity, Report report) {
        Claim claim = new Claim(identity.name(), identity.owner().toString(), identity.site());
        List<String> all = Stream.concat(Stream.of(identity.name()), identity.aliases().stream())
                .toList();
        all.stream()
                .filter(HiveWords::isBuiltIn)
                .forEach(name -> report.warning(identity.site(), Problem.SHADOWS_BUILT_IN, name));
        if (!claimNames(all, claim, report)) {
            return false;
        }
        Claim rival = classes.putIfAbsent(identity.className().toLowerCase(Locale.ROOT), claim);
        if (rival != null) {
            report.error(claim.site(), Problem.DUPLICATE_CLASS, rival.function(), claim.function(), identity.className());
        }
        return rival == null;
    }

    boolean claimHandWritten(FunctionEntry entry, TypeElement type, Report report) {
        return claimNames(entry.names(), new Claim(entry.name(), entry.source(), type), report);
    }

    private boolean claimNames(List<String> wanted, Claim claim, Report report) {
        boolean free = true;
        for (String name : wanted) {
            Claim rival = names.putIfAbsent(name, claim);
            if (rival != null) {
                report.error(claim.site(), Problem.DUPLICATE_NAME, name, rival.source());
                free = false;
            }
        }
        return free;
    }

    /** Whether a function from an earlier compile can stay. A clash is reported on the class of this compile. */
    boolean keep(FunctionEntry old, Report report) {
        int errors = report.errors();
        for (String name : old.names()) {
            Claim rival = names.get(name);
            if (rival != null) {
                report.error(rival.site(), Problem.DUPLICATE_NAME, name, old.source());
            }
        }
        Claim rival = classes.get(old.className().toLowerCase(Locale.ROOT));
        if (rival != null && report.errors() == errors) {
            report.error(rival.site(), Problem.DUPLICATE_CLASS, old.name(), rival.function(), old.className());
        }
        return report.errors() == errors;
    }
}
