package dev.udfkit.cli.session;

import java.util.regex.Pattern;

/** Finds passwords and keys where a URL, a setting or a table's properties assign them. */
public final class Secrets {
    private static final String NAME =
            "(?:password|passwd|pwd|secret|credential|(?:access|account)[._]?key)[\\w.]{0,80}";
    private static final String LEAD =
            "(?i)((?:" + NAME + "|\\btoken|\\bjwt)['\"]?\\s*=|(?:password|identified\\s+by)\\s+(?=['\"]))";
    private static final Pattern START = Pattern.compile(LEAD);
    private static final Pattern WHOLE = Pattern.compile(LEAD + "[^;\\n]+");

    private Secrets() {}

    public static boolean appearIn(String text) {
        return START.matcher(text).find();
    }

    public static String hide(String text) {
        return WHOLE.matcher(text).replaceAll("$1***");
    }
}
