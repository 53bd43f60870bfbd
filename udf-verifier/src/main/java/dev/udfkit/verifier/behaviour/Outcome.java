package dev.udfkit.verifier.behaviour;

import dev.udfkit.harness.report.ContractReport.AcceptedSignature;
import dev.udfkit.verifier.finding.Finding;
import dev.udfkit.verifier.report.Exercise;
import java.util.List;

/**
 * What running one function showed.
 *
 * @param findings with the ids of the engines that they matter on, or none if they matter on all
 */
public record Outcome(List<Finding> findings, Exercise exercise, List<AcceptedSignature> signatures) {}
