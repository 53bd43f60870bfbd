package dev.udfkit.cli.output;

import java.io.PrintWriter;

/** A line on the terminal that is rewritten in place. Any thread may use it. */
public final class StatusLine {
    private static final String ERASE = "\r\u001b[K";

    private final PrintWriter terminal;
    private final boolean enabled;
    private boolean shown;

    /** One that shows nothing unless standard error is a terminal that can erase. */
    public StatusLine(Console console) {
        this.terminal = console.err();
        this.enabled =
                console.errIsTerminal() && !"dumb".equals(console.environment().get("TERM"));
    }

    public synchronized void show(String text) {
        if (enabled) {
            terminal.print(ERASE + text);
            terminal.flush();
            shown = true;
        }
    }

    public synchronized void erase() {
        if (shown) {
            terminal.print(ERASE);
            terminal.flush();
            shown = false;
        }
    }
}
