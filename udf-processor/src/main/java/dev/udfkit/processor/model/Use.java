package dev.udfkit.processor.model;

/** The direction in which a value crosses. */
public enum Use {
    ARGUMENT,
    RESULT,
    /** Out of one stage of an aggregate and into the next, with nothing lost. */
    STATE
}
