package dev.udfkit.processor.index;

import dev.udfkit.index.FunctionEntry;
import dev.udfkit.processor.model.Identity;
import dev.udfkit.processor.read.Problem;
import dev.udfkit.processor.read.Report;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/** Keeps SQL names and class names unique across a project. */
public final class NameRegistry {
    private record Claim(
            String function, String source, @Nullable Element site) {}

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
            report.error(
                    claim.site(), Problem.DUPLICATE_CLASS, rival.function(), claim.function(), identity.className());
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

    /** Holds the names of a function from an earlier compile. */
    void reserve(FunctionEntry old) {
        Claim claim = new Claim(old.name(), old.source(), null);
        old.names().forEach(name -> names.put(name, claim));
        classes.put(old.className().toLowerCase(Locale.ROOT), claim);
    }

    /** Frees the reserved names of a class that turns out to be in this compile, as a generated one does. */
    public void release(String source) {
        Predicate<Claim> reserved =
                claim -> claim.site() == null && claim.source().equals(source);
        names.values().removeIf(reserved);
        classes.values().removeIf(reserved);
    }
}
