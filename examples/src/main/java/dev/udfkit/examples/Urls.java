package dev.udfkit.examples;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.udfkit.annotation.Example;
import dev.udfkit.annotation.ScalarFunction;
import dev.udfkit.annotation.Utf8;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLDecoder;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

public final class Urls {
    private static final Utf8 AFTER_SCHEME = Utf8.of("://");

    private Urls() {}

    public record Parts(
            String scheme, String host, @Nullable Integer port, String path, Map<String, String> query) {}

    /** Splits a URL and decodes its path and query, or gives NULL if it is not one. A repeated key keeps its first value. */
    @ScalarFunction("url_parts")
    @Example(call = "url_parts('https://example.com:8443/a?q=big+data').query['q']", result = "big data")
    @Example(call = "url_parts('not a url')", result = "NULL")
    public static @Nullable Parts parts(String url) {
        try {
            URI uri = new URI(url);
            if (uri.getScheme() == null || uri.getHost() == null) {
                return null;
            }
            Integer port = uri.getPort() < 0 ? null : uri.getPort();
            return new Parts(uri.getScheme(), uri.getHost(), port, uri.getPath(), decode(uri.getRawQuery()));
        } catch (URISyntaxException notAUrl) {
            return null;
        }
    }

    private static Map<String, String> decode(@Nullable String query) {
        Map<String, String> values = new LinkedHashMap<>();
        for (String pair : Objects.requireNonNullElse(query, "").split("&", -1)) {
            if (!pair.isEmpty()) {
                String[] halves = pair.split("=", 2);
                String value = halves.length == 2 ? URLDecoder.decode(halves[1], UTF_8) : "";
                values.putIfAbsent(URLDecoder.decode(halves[0], UTF_8), value);
            }
        }
        return values;
    }

    /** Gives the host of a URL, or NULL if it has none. It reads bytes in place, so it suits very large tables. */
    @ScalarFunction("url_host")
    @Example(call = "url_host('https://ada@example.com:8443/a')", result = "example.com")
    public static @Nullable Utf8 host(Utf8 url) {
        int scheme = url.indexOf(AFTER_SCHEME);
        if (scheme < 1 || !isScheme(url.slice(0, scheme))) {
            return null;
        }
        int start = scheme + AFTER_SCHEME.length();
        int end = start;
        while (end < url.length() && url.byteAt(end) != '/' && url.byteAt(end) != '?' && url.byteAt(end) != '#') {
            end++;
        }
        Utf8 authority = url.slice(start, end);
        Utf8 host = authority.slice(authority.lastIndexOf('@') + 1);
        // The colons of an IPv6 address stand inside brackets.
        int port = host.indexOf(':', host.lastIndexOf(']') + 1);
        host = port < 0 ? host : host.slice(0, port);
        return host.isEmpty() ? null : host;
    }

    /** Tells a URL's own scheme from the text before one that it quotes, as in {@code /login?next=https://}. */
    private static boolean isScheme(Utf8 text) {
        for (int i = 0; i < text.length(); i++) {
            byte next = text.byteAt(i);
            boolean letter = (next >= 'a' && next <= 'z') || (next >= 'A' && next <= 'Z');
            boolean follower = (next >= '0' && next <= '9') || next == '+' || next == '-' || next == '.';
            if (!letter && !(follower && i > 0)) {
                return false;
            }
        }
        return true;
    }
}
