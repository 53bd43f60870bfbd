package demo;

import dev.udfkit.annotation.Example;
import dev.udfkit.annotation.ScalarFunction;
import org.apache.commons.text.WordUtils;
import picocli.CommandLine.Help.Ansi;

public final class Words {
    private Words() {}

    /** The first letter of each word. */
    @ScalarFunction("initials")
    @Example(call = "initials('Ann Lee')", result = "AL")
    public static String initials(String name) {
        return WordUtils.initials(name);
    }

    @ScalarFunction("plain")
    public static String plain(String markup) {
        return Ansi.OFF.string(markup);
    }

    @ScalarFunction("coloured")
    public static String coloured(String markup) {
        return Ansi.ON.string(markup);
    }
}
