package dev.udfkit.cli.server;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;

/** The one password that the server takes, from any user. */
public final class Password {
    private final byte[] expected;

    public Password(String text) {
        this.expected = text.getBytes(UTF_8);
    }

    /** Needs no quoting in a URL or a shell. */
    public static String generate() {
        byte[] random = new byte[16];
        new SecureRandom().nextBytes(random);
        return HexFormat.of().formatHex(random);
    }

    boolean matches(String offered) {
        return MessageDigest.isEqual(offered.getBytes(UTF_8), expected);
    }
}
