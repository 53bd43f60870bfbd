package dev.udfkit.cli.server;

import java.io.Closeable;

/** Accepts clients on one transport, checks their password, and hands their messages to a {@link Caller}. */
interface Listener extends Closeable {
    int port();
}
