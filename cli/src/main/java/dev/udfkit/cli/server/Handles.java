package dev.udfkit.cli.server;

import java.nio.ByteBuffer;
import java.util.UUID;
import org.apache.hive.service.rpc.thrift.THandleIdentifier;

/** The random names by which clients refer to their sessions and operations. */
final class Handles {
    private Handles() {}

    static THandleIdentifier create() {
        return new THandleIdentifier(random(), random());
    }

    private static ByteBuffer random() {
        UUID id = UUID.randomUUID();
        return ByteBuffer.allocate(2 * Long.BYTES)
                .putLong(id.getMostSignificantBits())
                .putLong(id.getLeastSignificantBits())
                .flip();
    }
}
