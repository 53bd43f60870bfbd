package dev.udfkit.examples;

import dev.udfkit.annotation.Constant;
import dev.udfkit.annotation.Example;
import dev.udfkit.annotation.ScalarFunction;
import org.jspecify.annotations.Nullable;

public final class Subnet {
    private final long network;
    private final int hostBits;

    public Subnet(@Constant String cidr) {
        String[] halves = cidr.split("/", -1);
        Long address = Ipv4.toNumber(halves[0]);
        if (address == null || halves.length != 2 || !halves[1].matches("[12]?[0-9]|3[0-2]")) {
            throw new IllegalArgumentException("Write the subnet like 10.0.0.0/8");
        }
        hostBits = 32 - Integer.parseInt(halves[1]);
        network = address >> hostBits;
    }

    /** Tells whether an IPv4 address lies in a subnet, or gives NULL if it is not an address. */
    @ScalarFunction("in_subnet")
    @Example(call = "in_subnet('10.1.2.3', '10.0.0.0/8')", result = "true")
    @Example(call = "in_subnet('10.1.2.3', '10.0.0.0/33')", fails = "Write the subnet like")
    public @Nullable Boolean contains(String address) {
        Long number = Ipv4.toNumber(address);
        return number == null ? null : number >> hostBits == network;
    }
}
