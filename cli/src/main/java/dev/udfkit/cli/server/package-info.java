/** HiveServer2's Thrift service over a target. */
@NullMarked
package dev.udfkit.cli.server;

import org.jspecify.annotations.NullMarked;
