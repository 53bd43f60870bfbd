/** What the command adds to a session on any target: layered settings, watched jars and scripts. */
@NullMarked
package dev.udfkit.cli.session;

import org.jspecify.annotations.NullMarked;
