package dev.udfkit.harness.report;

import java.io.Serializable;

/**
 * A successful call, which can be sent to another JVM and replayed there with {@code FunctionContract.replay}.
 *
 * @param text the call as SQL, for messages
 * @param encoded the argument types and values
 */
public record SampleCall(String text, String encoded, Result result) implements Serializable {

    /**
     * What a call gave. The text does not depend on the JVM's charset, zone or locale, nor on the order of a map.
     *
     * @param type the result type, or an empty string if planning failed
     * @param text the value as SQL, or the root exception if it failed
     */
    public record Result(String type, String text, boolean failed) implements Serializable {}
}
