/** A HiveServer2 or Spark Thrift server as a target. */
@NullMarked
package dev.udfkit.cli.remote;

import org.jspecify.annotations.NullMarked;
