package dev.udfkit.examples;

import dev.udfkit.annotation.Example;
import dev.udfkit.annotation.ScalarFunction;
import org.jspecify.annotations.Nullable;

public final class Ipv4 {
    private static final long LAST = 0xFFFF_FFFFL;

    private Ipv4() {}

    /** Turns a dotted IPv4 address into a number that sorts and joins, or gives NULL if it is not one. */
    @ScalarFunction("ip_to_long")
    @Example(call = "ip_to_long('10.0.0.1')", result = "167772161")
    @Example(call = "ip_to_long('10.0.0.256')", result = "NULL")
    public static @Nullable Long toNumber(String address) {
        String[] parts = address.split("\\.", -1);
        if (parts.length != 4) {
            return null;
        }
        long number = 0;
        for (String part : parts) {
            int octet = octet(part);
            if (octet < 0) {
                return null;
            }
            number = (number << 8) | octet;
        }
        return number;
    }

    /** Negative for other text. A leading zero is refused too, since some programs read it as octal. */
    private static int octet(String text) {
        if (text.isEmpty() || text.length() > 3 || (text.length() > 1 && text.charAt(0) == '0')) {
            return -1;
        }
        int value = 0;
        for (int i = 0; i < text.length(); i++) {
            int digit = text.charAt(i) - '0';
            if (digit < 0 || digit > 9) {
                return -1;
            }
            value = value * 10 + digit;
        }
        return value <= 255 ? value : -1;
    }

    /** Turns a number back into a dotted IPv4 address, or gives NULL if it is out of range. */
    @ScalarFunction("long_to_ip")
    @Example(call = "long_to_ip(167772161)", result = "10.0.0.1")
    public static @Nullable String toAddress(long number) {
        if (number < 0 || number > LAST) {
            return null;
        }
        return (number >> 24) + "." + ((number >> 16) & 255) + "." + ((number >> 8) & 255) + "." + (number & 255);
    }
}
