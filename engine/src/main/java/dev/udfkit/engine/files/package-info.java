/** Makes tables from users' files and from Java values. */
@NullMarked
package dev.udfkit.engine.files;

import org.jspecify.annotations.NullMarked;
