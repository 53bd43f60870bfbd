package dev.udfkit.cli.server;

import java.io.ByteArrayOutputStream;
import org.apache.hive.service.rpc.thrift.TCLIService;
import org.apache.thrift.TException;
import org.apache.thrift.protocol.TBinaryProtocol;
import org.apache.thrift.protocol.TProtocolUtil;
import org.apache.thrift.transport.TIOStreamTransport;
import org.apache.thrift.transport.TMemoryInputTransport;

/** A client that has given the password: one connection on the binary transport, or one request on HTTP. */
final class Caller {
    private static final int DEEPEST_UNKNOWN_FIELD = 64;

    static {
        TProtocolUtil.setMaxSkipDepth(DEEPEST_UNKNOWN_FIELD);
    }

    private final String user;
    private final TCLIService.Processor<HiveService> processor;

    Caller(Sessions sessions, String user) {
        this.user = user;
        this.processor = new TCLIService.Processor<>(new HiveService(sessions, this));
    }

    String user() {
        return user;
    }

    /** Runs one call, or throws if the bytes are not a Thrift message. */
    byte[] answer(byte[] request) throws TException {
        ByteArrayOutputStream response = new ByteArrayOutputStream();
        // No string or list is longer than the message that holds it, whatever its header says.
        processor.process(
                new TBinaryProtocol(new TMemoryInputTransport(request), request.length, request.length),
                new TBinaryProtocol(new TIOStreamTransport(response)));
        return response.toByteArray();
    }
}
