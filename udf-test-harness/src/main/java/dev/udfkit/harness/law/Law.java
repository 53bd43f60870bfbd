package dev.udfkit.harness.law;

import dev.udfkit.harness.call.Sample;
import java.util.Optional;

/** A check of one sample. It must give the same answer when asked again, so that its input can be shrunk. */
public interface Law {
    Optional<Violation> check(Trial trial, Sample sample);
}
