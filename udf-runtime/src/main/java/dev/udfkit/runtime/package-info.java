/** What generated functions call. */
package dev.udfkit.runtime;
