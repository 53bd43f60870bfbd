package dev.udfkit.engine.internals;

import java.util.Locale;

/** Hive changes the case of keywords and type names by the default locale, so it cannot run where I is not i's capital. */
public final class CaseLocale {
    private CaseLocale() {}

    /** Leaves the application's locales for formatting and display as they are. */
    public static void install() {
        if ("i".toUpperCase(Locale.getDefault()).equals("I")) {
            return;
        }
        Locale format = Locale.getDefault(Locale.Category.FORMAT);
        Locale display = Locale.getDefault(Locale.Category.DISPLAY);
        Locale.setDefault(Locale.ENGLISH);
        Locale.setDefault(Locale.Category.FORMAT, format);
        Locale.setDefault(Locale.Category.DISPLAY, display);
    }
}
