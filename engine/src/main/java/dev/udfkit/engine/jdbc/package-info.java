/** The JDBC driver, and the view of a catalog and of Hive's types that every JDBC-like client is given. */
@NullMarked
package dev.udfkit.engine.jdbc;

import org.jspecify.annotations.NullMarked;
