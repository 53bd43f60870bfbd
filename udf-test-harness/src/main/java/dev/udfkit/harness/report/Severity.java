package dev.udfkit.harness.report;

/** How sure and how grave a finding is. */
public enum Severity {
    /** The function fails or gives a wrong result on a chosen engine. */
    ERROR,
    /** It does so only on other engines or in some settings, or the harm is slight. */
    WARNING
}
