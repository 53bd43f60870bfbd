/** What runs inside a real engine's JVM, which may be Java 8. Each host is a main class that serves {@link dev.udfkit.compatibility.host.Wire}. */
package dev.udfkit.compatibility.host;
