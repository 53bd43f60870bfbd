package dev.udfkit.harness.bytecode;

/** A line of a function's code, and what is wrong with it. */
public record Suspect(String reason, StackTraceElement location) {}
