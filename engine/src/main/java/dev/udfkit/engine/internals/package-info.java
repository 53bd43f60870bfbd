/** Every reach into the private parts of Hive, Hadoop and the JDK, each with its reason. */
@NullMarked
package dev.udfkit.engine.internals;

import org.jspecify.annotations.NullMarked;
