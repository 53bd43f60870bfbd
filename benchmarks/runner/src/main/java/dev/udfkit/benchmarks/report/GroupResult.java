package dev.udfkit.benchmarks.report;

import java.util.List;

/**
 * What one run of a group saves.
 *
 * @param machine the processor, cores and JDK that it ran on
 * @param size the share of the full input that it used
 */
public record GroupResult(String name, String title, String machine, double size, List<Figure> figures) {}
