package dev.udfkit.harness.law;

import java.util.Optional;
import dev.udfkit.harness.call.Sample;

/** A check of one sample. It must give the same answer when asked again, so that its input can be shrunk. */
public interface Law {
    Optional<Violation> check(Trial trial, Sample sample);
}
