package dev.udfkit.verifier.behaviour;

import java.util.Locale;
import java.util.TimeZone;
import org.joda.time.DateTimeZone;

/**
 * The surroundings in which a worker calls a function.
 *
 * @param locale a language tag
 * @param foreignContext whether the context class loader is one that does not hold the jar
 * @param unpacked whether the jar's content is loaded from a folder, as in a build
 */
record Environment(String zone, String locale, boolean foreignContext, boolean unpacked) {
    static final Environment PLAIN = new Environment("UTC", "en-US", false, false);

    static final String WEST = "America/Los_Angeles";
    static final String EAST = "Pacific/Auckland";

    /** Its decimal mark, its month names and the case of its letter I all differ from English. */
    static final String TURKISH = "tr-TR";

    Environment inZone(String name) {
        return new Environment(name, locale, foreignContext, unpacked);
    }

    Environment inLocale(String tag) {
        return new Environment(zone, tag, foreignContext, unpacked);
    }

    Environment withForeignContext() {
        return new Environment(zone, locale, true, unpacked);
    }

    Environment fromFolder() {
        return new Environment(zone, locale, foreignContext, true);
    }

    /** Changes the whole JVM, so only a worker calls it. */
    void apply(ClassLoader functions) {
        TimeZone.setDefault(TimeZone.getTimeZone(zone));
        DateTimeZone.setDefault(DateTimeZone.forID(zone));
        Locale.setDefault(Locale.forLanguageTag(locale));
        Thread.currentThread().setContextClassLoader(foreignContext ? functions.getParent() : functions);
    }
}
