/** What the author of a function writes. */
package dev.udfkit.annotation;
