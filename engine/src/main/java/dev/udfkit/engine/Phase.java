package dev.udfkit.engine;

import java.time.Duration;

/** The time that one part of a statement took: parse, analyse, optimise, or a stage. */
public record Phase(String name, Duration time) {}
